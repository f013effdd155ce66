package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/siege/games"
	"keepwright/model"
)

func costCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cost DESIGN", Short: "Print a design's bill and figures", Args: oneDesign}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		d, book, err := load(args[0])
		if err != nil {
			return err
		}
		estimate := costing.Price(d, book)
		if !*asJSON {
			return printBill(cmd.OutOrStdout(), d, estimate)
		}
		report := struct {
			*costing.Estimate
			Lines     []costing.Line    `json:"lines"`
			Workings  []costing.Working `json:"workings"`
			Engines   []games.Mounted   `json:"engines"`
			EnginesGP int64             `json:"engines_gp"`
		}{Estimate: estimate, Workings: estimate.Workings()}
		report.Engines, report.EnginesGP = games.Armament(d)
		for _, s := range estimate.Structures {
			report.Lines = append(report.Lines, s.Lines...)
		}
		for _, extra := range d.Extras {
			gp := model.Decimal(extra.GP) * model.One
			report.Lines = append(report.Lines, costing.Line{Item: extra.Name, Quantity: model.One, Unit: "items", Rate: gp, GP: gp, Arithmetic: "Bought, not built"})
		}
		return printJSON(cmd.OutOrStdout(), report)
	}
	return cmd
}

// table prints rows of cells in columns.
type table struct{ *tabwriter.Writer }

func newTable(out io.Writer) table { return table{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)} }

func (t table) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = humanize.OneLine(cell)
	}
	fmt.Fprintln(t, strings.Join(cells, "\t"))
}

func printBill(out io.Writer, d *model.Design, e *costing.Estimate) error {
	t := newTable(out)
	total := e.Money(e.Total)
	if !e.Complete {
		total += " (incomplete: some work has no price)"
	}
	t.row(e.Name + ": " + total)
	for _, s := range e.Structures {
		t.row()
		t.row(s.Name)
		for _, line := range s.Lines {
			t.row("  "+line.Item, line.Extension(), fmt.Sprintf("%12s", line.Price()), line.Arithmetic)
		}
		t.row("  Total", "", fmt.Sprintf("%12s", e.Money(s.Total)), s.Arithmetic)
	}
	for i, extra := range d.Extras {
		if i == 0 {
			t.row()
			t.row("Other costs")
		}
		t.row("  "+extra.Name, "", fmt.Sprintf("%12s", e.Money(extra.GP)))
	}
	if engines, gp := games.Armament(d); gp > 0 {
		t.row()
		t.row("Engines, apart from construction: " + humanize.GP(gp))
		for _, m := range engines {
			t.row("  "+m.Item(), m.Extension(), humanize.GP(m.GP))
		}
	}
	game := ""
	for _, w := range e.Workings() {
		if w.Game != game {
			game = w.Game
			t.row()
			t.row(game)
		}
		t.row("  "+w.Name, w.Value, w.Arithmetic)
	}
	if len(e.Findings) > 0 {
		t.row()
		t.row("Findings")
	}
	for _, f := range e.Findings {
		t.row("  "+f.Code, f.String())
	}
	return t.Flush()
}
