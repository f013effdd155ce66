package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/keepfile"
	"keepwright/internal/store"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE", Short: "Add a .keep file to the library", Args: takes("one file", 1, 1)}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The file is read first, so that a bad one changes nothing.
		d, err := keepfile.Open(args[0], costing.BasicFantasy())
		if err != nil {
			return err
		}
		lib, err := store.Open(store.Home())
		if err != nil {
			return err
		}
		defer lib.Close()
		record, added, err := lib.Import(d)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		message := "Imported %q.\n"
		if !added {
			message = "The library already has this design, as %q.\n"
		} else if record.Design.Name != d.Name {
			message = "Imported as %q, since another design has its name.\n"
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), message, record.Design.Name)
		return err
	}
	return cmd
}

func listCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the library's designs", Args: takes("no arguments", 0, 0)}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		lib, err := store.Open(store.Home())
		if err != nil {
			return err
		}
		defer lib.Close()
		entries, err := lib.List()
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), entries)
		}
		t := newTable(cmd.OutOrStdout())
		for _, e := range entries {
			t.row(e.Name, e.Summary(), e.Updated.Format("2006-01-02 15:04"))
		}
		return t.Flush()
	}
	return cmd
}
