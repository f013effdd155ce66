package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/export"
	"keepwright/internal/sheet/paper"
	"keepwright/internal/takeoff"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export DESIGN -o OUT.{pdf,keep}", Short: "Write a build sheet or a .keep file", Args: oneDesign}
	out := cmd.Flags().StringP("output", "o", "", "the file to write; its extension chooses the format")
	size := cmd.Flags().String("paper", "a4", "a4 or letter")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		at := slices.IndexFunc(paper.Sizes, func(s paper.Size) bool { return strings.EqualFold(s.Name, *size) })
		if at < 0 {
			return fmt.Errorf("--paper %q is unknown; use a4 or letter", *size)
		}
		if *out == "" {
			return errors.New("export needs a file to write, such as -o sheet.pdf")
		}
		d, book, err := load(args[0])
		if err != nil {
			return err
		}
		survey := takeoff.Measure(d)
		warnings, err := export.Job{Survey: survey, Estimate: costing.PriceSurvey(survey, book, nil), Paper: paper.Sizes[at]}.Write(cmd.Context(), *out)
		for _, warning := range warnings {
			cmd.PrintErrln("keepwright: warning:", warning)
		}
		return err
	}
	return cmd
}
