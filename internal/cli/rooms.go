package cli

import (
	"github.com/spf13/cobra"

	"keepwright/internal/design/access"
	"keepwright/internal/design/rooms"
	"keepwright/internal/design/takeoff"
)

func roomsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rooms DESIGN",
		Short: "List a design's rooms, with their uses, beds and occupants",
		Args:  oneDesign,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		d, book, err := load(args[0])
		if err != nil {
			return err
		}
		survey := takeoff.Measure(d)
		list := rooms.List(survey, access.Build(survey))
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), list)
		}
		t := newTable(cmd.OutOrStdout())
		columns := rooms.Columns(survey.Units())
		t.row(rooms.Titles(columns)...)
		for _, room := range list {
			t.row(room.Cells(columns)...)
		}
		t.heading(rooms.Summary(list, survey.Units()))
		for _, advice := range rooms.Advise(d, list, d.Book(book)) {
			t.row(advice.Message)
		}
		return t.Flush()
	}
	return cmd
}
