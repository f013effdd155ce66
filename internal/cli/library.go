package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"keepwright/internal/design/humanize"
	"keepwright/internal/importer"
	"keepwright/internal/store"
)

func openLibrary() (*store.Library, error) {
	lib, err := store.Open(store.Home())
	if damage, ok := errors.AsType[*store.Damage](err); ok {
		advice := "keepwright recover restores it"
		if damage.Backup == nil {
			advice = "keepwright recover starts an empty library"
		}
		err = fmt.Errorf("%w; %s", err, advice)
	}
	return lib, err
}

func recoverCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "recover",
		Short: "Replace a damaged or missing library with its latest backup",
		Args:  noArguments,
	}
	empty := cmd.Flags().Bool("empty", false, "start an empty library instead, and leave the backups alone")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		message := "The library is sound; nothing was changed."
		lib, err := store.Open(store.Home())
		damage, damaged := errors.AsType[*store.Damage](err)
		switch {
		case damaged && *empty:
			message, err = damage.StartEmpty()
		case damaged:
			message, err = damage.Recover()
		case err == nil:
			err = lib.Close()
		}
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), message)
		}
		return err
	}
	return cmd
}

func backupsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backups",
		Short: "List the library's backups",
		Args:  noArguments,
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		t := newTable(cmd.OutOrStdout())
		for _, backup := range store.Backups(store.Home()) {
			t.row(filepath.Base(backup.Path), backup.Summary(), backup.Made.Format(timeForm))
		}
		return t.Flush()
	}
	return cmd
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore BACKUP",
		Short: "Go back to a backup, keeping the library as it is among the backups",
		Args:  takes("one name from keepwright backups, or the path of a backup", 1, 1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		backup, err := store.FindBackup(store.Home(), args[0])
		if err != nil {
			return err
		}
		report, err := store.Restore(store.Home(), backup)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), report)
		return err
	}
	return cmd
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add a .keep file or a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) to the library",
		Args:  takes("one file", 1, 1),
	}
	units := metresFlag(cmd, "show an imported map's lengths in metres")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The file is read first, so that a bad one changes nothing.
		d, notes, err := importer.Load(args[0], units())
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
		err = lib.BackUp()
		if err != nil {
			cmd.PrintErrln("keepwright: warning:", humanize.OneLine(err.Error()))
		}
		message := "Imported %q.\n"
		if !added {
			message = "The library already has this design, as %q.\n"
		} else if record.Design.Name != d.Name {
			message = "Imported as %q, since another design has its name.\n"
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), message, record.Design.Name)
		if err == nil && added && len(notes) > 0 {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(notes, "\n"))
		}
		return err
	}
	return cmd
}

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the library's designs",
		Args:  noArguments,
	}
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
			t.row(e.Name, e.Summary(), e.Updated.Format(timeForm))
		}
		return t.Flush()
	}
	return cmd
}
