package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/keepfile"
	"keepwright/internal/store"
)

func openLibrary() (*store.Library, error) {
	lib, err := store.Open(store.Home())
	if _, damaged := errors.AsType[*store.Damage](err); damaged {
		err = fmt.Errorf("%w; keepwright recover sets it aside", err)
	}
	return lib, err
}

func recoverCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "recover", Short: "Set a damaged library aside and restore its latest backup", Args: takes("no arguments", 0, 0)}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		message := "The library is sound; nothing was changed."
		lib, err := store.Open(store.Home())
		if damage, ok := errors.AsType[*store.Damage](err); ok {
			message, err = damage.SetAside()
		} else if err == nil {
			err = lib.Close()
		}
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), message)
		}
		return err
	}
	return cmd
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE", Short: "Add a .keep file to the library", Args: takes("one file", 1, 1)}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The file is read first, so that a bad one changes nothing.
		d, err := keepfile.Open(args[0], costing.BasicFantasy())
		if err != nil {
			return err
		}
		lib, err := openLibrary()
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
		lib, err := openLibrary()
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
