package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/siege"
	"keepwright/internal/siege/games"
)

const systemHelp = "bfrpg, acks, adnd, pathfinder or dnd3e, instead of the design's game"

func loadWorks(arg, system string) (*siege.Works, siege.Game, error) {
	d, book, err := load(arg)
	if err != nil {
		return nil, nil, err
	}
	game, err := games.Find(cmp.Or(humanize.Keyword(system), d.Defense.Game))
	if err != nil {
		return nil, nil, err
	}
	survey := takeoff.Measure(d)
	if err := siege.CheckSize(survey); err != nil {
		return nil, nil, err
	}
	return siege.NewWorks(survey, costing.PriceSurvey(survey, book, nil)), game, nil
}

func defenseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "defense DESIGN", Short: "Print a design's defenses in one game", Args: oneDesign}
	system, asJSON := cmd.Flags().String("system", "", systemHelp), cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		works, game, err := loadWorks(args[0], *system)
		if err != nil {
			return err
		}
		report := siege.Assess(works, game)
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), report)
		}
		t := newTable(cmd.OutOrStdout())
		t.row(works.Survey.Design.Name + ", in " + game.Name())
		for _, line := range report.WayIn {
			t.row(line)
		}
		for _, table := range slices.DeleteFunc(report.Tables, func(t siege.Table) bool { return t.Reference }) {
			t.row()
			t.row(strings.TrimSpace(table.Title + ". " + table.Note))
			for _, row := range append([][]string{table.Head}, table.Rows...) {
				t.row(row...)
			}
		}
		return t.Flush()
	}
	return cmd
}

func siegeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "siege DESIGN --engine ENGINE", Short: "Say how long an engine takes to breach a wall", Args: oneDesign}
	flags := cmd.Flags()
	system, asJSON := flags.String("system", "", systemHelp), flags.Bool("json", false, "print JSON")
	name, story := flags.String("structure", "", "the target's name; the first building or wall if left out"), flags.Int("story", 1, "the target's story")
	engine, count := flags.String("engine", "", "the attacker; a wrong name lists the game's"), flags.Int("count", 1, "how many of them")
	trials, seed := flags.Int("trials", 10000, "how many sieges to simulate"), flags.Int64("seed", 1, "the seed of the dice")
	options := flags.StringToString("set", nil, "any of the attacker's options, such as to-hit=20")
	flags.Int(siege.AttackBonus.Key, 0, "the crew's bonus to hit")
	flags.String("range", "medium", "bfrpg: short, medium or long")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		works, game, err := loadWorks(args[0], *system)
		if err != nil {
			return err
		}
		target, err := findTarget(works, *name, *story)
		if err != nil {
			return err
		}
		given := siege.Options{siege.AttackBonus.Key: flags.Lookup(siege.AttackBonus.Key).Value.String(), "range": humanize.Keyword(flags.Lookup("range").Value.String())}
		attack, err := prepare(game, works, target, humanize.Keyword(*engine), given, *options)
		if err != nil {
			return err
		}
		if *count < 1 || *count > siege.MaxEngines {
			return fmt.Errorf("--count must be from 1 to %d", siege.MaxEngines)
		}
		forecast, err := siege.Simulate(cmd.Context(), slices.Repeat([]siege.Attack{attack}, *count), *trials, uint64(*seed))
		if err != nil {
			return err
		} else if *asJSON {
			return printJSON(cmd.OutOrStdout(), struct {
				Game   string `json:"game"`
				Attack string `json:"attack"`
				siege.Forecast
			}{game.Name(), attack.Describe(), forecast})
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n%s\n", game.Name(), attack.Describe(), strings.Join(forecast.Summary(), "\n"))
		return err
	}
	return cmd
}

// prepare adds --set to the options, refusing one that the attacker would ignore.
func prepare(game siege.Game, works *siege.Works, target *siege.Section, engine string, given siege.Options, set map[string]string) (siege.Attack, error) {
	attacker, err := siege.FindAttacker(game, engine)
	if err == nil && len(set) > 0 && len(attacker.Options) == 0 {
		err = fmt.Errorf("--set does not apply: a %s has no options", humanize.Plain(engine))
	}
	for _, key := range slices.Sorted(maps.Keys(set)) {
		option := pick(&err, "set", key, attacker.Options, func(o siege.Option) string { return o.Key })
		if given[option.Key] = set[key]; option.Choices != nil {
			given[option.Key] = humanize.Keyword(set[key])
		}
	}
	if err != nil {
		return siege.Attack{}, err
	}
	attack, err := siege.Prepare(game, works, target, engine, given)
	if option, ok := errors.AsType[*siege.OptionError](err); ok && given[option.Key] == "" {
		err = fmt.Errorf("%w; add --set %s=VALUE", err, option.Key)
	}
	return attack, err
}

func findTarget(works *siege.Works, name string, story int) (*siege.Section, error) {
	var names []string
	for _, f := range works.Forts {
		if names = append(names, f.Source.Name); name != "" && !strings.EqualFold(f.Source.Name, name) {
			continue
		}
		if story < 1 || story > len(f.Stories) || len(f.Typical(story-1)) == 0 {
			return nil, fmt.Errorf("%s has no wall in story %d; it has %s", f.Source.Name, story, humanize.Count(len(f.Stories), "story"))
		}
		return f.Typical(story - 1)[0], nil
	}
	if len(names) == 0 {
		return nil, errors.New("the design has no building or wall to attack")
	}
	return nil, fmt.Errorf("the design has no building or wall named %q; it has %.300s", name, humanize.List(names, "and"))
}
