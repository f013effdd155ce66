package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/export"
	"keepwright/internal/generate"
	"keepwright/internal/generate/templates"
	"keepwright/internal/store"
	"keepwright/model"
)

func templatesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "templates", Short: "List the ready-made designs", Args: takes("no arguments", 0, 0)}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		type line struct {
			templates.Template
			store.Entry
		}
		var lines []line
		book, t := costing.BasicFantasy(), newTable(cmd.OutOrStdout())
		for _, template := range templates.All() {
			d, err := template.Design(book)
			if err != nil {
				return err
			}
			lines = append(lines, line{template, store.EntryOf(costing.PriceSurvey(takeoff.Measure(d), book, nil))})
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), lines)
		}
		for _, l := range lines {
			t.row(l.Template.ID, l.Name, l.Summary())
		}
		return t.Flush()
	}
	return cmd
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new --template ID -o OUT.keep", Short: "Write a template as a .keep file", Args: takes("no arguments", 0, 0)}
	id := cmd.Flags().String("template", "", "an ID from keepwright templates")
	writesDesign(cmd, func(book *model.Book) (*model.Design, error) {
		t, err := templates.Find(*id)
		if err != nil {
			return nil, err
		}
		return t.Design(book)
	})
	_ = cmd.MarkFlagRequired("template")
	return cmd
}

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "generate --style STYLE --budget GP -o OUT.keep", Short: "Make a design to order", Args: takes("no arguments", 0, 0)}
	var r generate.Request
	flags := cmd.Flags()
	flags.StringVar(&r.Style, "style", "", humanize.List(generate.Styles(), "or"))
	flags.String("budget", "", "the gold to spend")
	flags.String("residents", "", "the residents to house, instead of a budget")
	flags.String("units", "", "the ACKS units to hold, instead of a budget")
	flags.Int64Var(&r.Seed, "seed", 1, "another seed gives another plan")
	material := flags.String("material", "", "the walls' material, if not the style's own")
	foundation := flags.String("foundation", "", "soil, solid or bedrock, if not whatever the height needs")
	multiplier := flags.String("multiplier", "1", "the site's multiplier")
	writesDesign(cmd, func(book *model.Book) (_ *model.Design, err error) {
		for _, measure := range generate.Measures {
			if flag := flags.Lookup(string(measure)); flag.Changed {
				r.Measure = measure
				if r.Amount, err = humanize.ParseCount(flag.Value.String()); err != nil {
					return nil, fmt.Errorf("--%s: %w", measure, err)
				}
			}
		}
		if r.Multiplier, err = humanize.ParseDecimal(*multiplier); err != nil {
			return nil, fmt.Errorf("--multiplier: %w", err)
		} else if r.Multiplier == 0 {
			return nil, errors.New("--multiplier must be more than 0")
		}
		r.Material, r.Foundation = humanize.Keyword(*material), humanize.Keyword(model.Foundation(*foundation))
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		return generate.Design(ctx, r, book)
	})
	_ = cmd.MarkFlagRequired("style")
	cmd.MarkFlagsOneRequired("budget", "residents", "units")
	cmd.MarkFlagsMutuallyExclusive("budget", "residents", "units")
	return cmd
}

// writesDesign makes a command write the design that it creates to the file named by -o.
func writesDesign(cmd *cobra.Command, create func(*model.Book) (*model.Design, error)) {
	out := cmd.Flags().StringP("output", "o", "", "the .keep file to write")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !strings.EqualFold(filepath.Ext(*out), ".keep") {
			return errors.New(cmd.Name() + " needs a .keep file to write, such as -o castle.keep")
		}
		book := costing.BasicFantasy()
		d, err := create(book)
		if err != nil {
			return err
		}
		job := export.Job{Survey: takeoff.Measure(d)}
		job.Estimate = costing.PriceSurvey(job.Survey, book, nil)
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		if _, err := job.Write(ctx, *out); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s.\n", d.Name, store.EntryOf(job.Estimate).Summary())
		return err
	}
}
