package costing_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var seeds = flag.Uint64("seeds", 400, "how many seeded values each property tries")

// everyPrice returns a file that gives every field that bears on a price.
func everyPrice(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/every-price.keep")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// places lists every value inside v that can be set, however deep.
func places(v reflect.Value) []reflect.Value {
	all := []reflect.Value{v}
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			all = append(all, places(v.Elem())...)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			all = append(all, places(field)...)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			all = append(all, places(v.Index(i))...)
		}
	default:
	}
	return all
}

// spoil sets a value to something that a careless program might.
func spoil(random *rand.Rand, v reflect.Value) {
	const foot = int64(model.Foot)
	switch kind := v.Kind(); {
	case random.IntN(4) == 0:
		v.SetZero()
	case kind == reflect.Int64:
		v.SetInt(pick(random, 1, -1, 100, foot/10, 7*foot, -30*foot, 900*foot, 1e12, -1e15,
			math.MaxInt64, math.MinInt64, -v.Int(), 2*v.Int()))
	case kind == reflect.String:
		v.SetString(pick(random, strings.ToUpper(v.String()), "Hard Stone", "wall", "building", "excavation",
			"entrance", "none", "slate", "temple", " ", "\xff%s"))
	case kind == reflect.Bool:
		v.SetBool(!v.Bool())
	case kind == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	}
}

type arguments struct {
	Design *model.Design
	Book   *model.Book
}

// arbitrary returns the same spoilt design and book whenever it is given the same seed.
func arbitrary(t *testing.T, file []byte, seed uint64) arguments {
	d, err := keepfile.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	given := arguments{Design: d, Book: d.Prices}
	if seed%2 == 0 {
		d.Prices = nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for range 1 + random.IntN(6) {
		spoil(random, pick(random, places(reflect.ValueOf(&given).Elem())...))
	}
	return given
}

func useEveryMethod(t *testing.T, e *costing.Estimate) {
	t.Helper()
	texts := []string{e.Money(e.Total), e.Book().Coin}
	for _, s := range e.Structures {
		for _, line := range s.Lines {
			texts = append(texts, line.Explained(), line.Extension(), line.Price())
		}
	}
	for _, finding := range e.Findings {
		texts = append(texts, finding.String())
	}
	for _, working := range e.Workings() {
		texts = append(texts, working.Value)
	}
	for _, time := range e.CrewTimes() {
		texts = append(texts, time.Calendar)
	}
	if slices.Contains(texts, "") {
		t.Errorf("one of these is empty: %q", texts)
	}
}

func sameFigures(a, b *costing.Estimate) bool {
	figures := func(e *costing.Estimate) []int64 {
		return []int64{e.Total, e.Value, int64(e.Base), e.WorkingDays, e.Engineer, e.Residents, e.SHP}
	}
	return a.Complete == b.Complete && slices.Equal(figures(a), figures(b))
}

// asTheCommandPrices prices a file, and returns nil if it is refused.
func asTheCommandPrices(file []byte) *costing.Estimate {
	d, err := keepfile.Decode(file)
	if err != nil {
		return nil
	}
	return costing.PriceSurvey(takeoff.Measure(d), book, nil)
}

func TestAnyValueIsPricedAsItsFileIsOrHasAFinding(t *testing.T) {
	file := everyPrice(t)
	var compared, incomplete uint64
	for seed := range *seeds {
		given := arbitrary(t, file, seed)
		e := costing.Price(given.Design, given.Book)
		useEveryMethod(t, e)
		if !reflect.DeepEqual(given, arbitrary(t, file, seed)) {
			t.Fatalf("seed %d: Price changed its arguments", seed)
		}
		if min(e.Total, e.Value, e.WorkerDays, e.WorkingDays, e.Engineer, e.Residents, e.SHP) < 0 {
			t.Fatalf("seed %d: a figure is negative in %+v", seed, e)
		}
		if !e.Complete {
			incomplete++
		}
		explained := hasFinding(e, "invalid", "") || hasFinding(e, "not-in-table", "") || hasFinding(e, "too-dear", "")
		if e.Complete == explained {
			t.Fatalf("seed %d: Complete is %t, with the findings %v", seed, e.Complete, e.Findings)
		}
		if given.Design == nil {
			continue
		}
		given.Design.Prices = given.Design.Book(given.Book)
		if saved, err := keepfile.EncodeCompact(given.Design); err == nil {
			compared++
			if want := asTheCommandPrices(saved); !sameFigures(e, want) {
				t.Fatalf("seed %d: got %+v\nwant %+v", seed, e, want)
			}
		}
	}
	if min(compared, incomplete) < *seeds/10 {
		t.Errorf("only %d values were compared with their files, and %d were incomplete", compared, incomplete)
	}
}

// dropFields deletes some of the fields in decoded JSON, but never the format's version.
func dropFields(random *rand.Rand, value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			dropFields(random, item)
		}
	case map[string]any:
		needed := strings.Fields("keepwright structures type outline rect circle path stories material thickness at " +
			"depth ground id value gp walls hardness dice sides class")
		for _, name := range slices.Sorted(maps.Keys(v)) {
			dropFields(random, v[name])
			if !slices.Contains(needed, name) && random.IntN(5) == 0 {
				delete(v, name)
			}
		}
	}
}

func TestAFileThatIsOnlyUnmarshalledIsPricedAsTheCommandPricesIt(t *testing.T) {
	whole := everyPrice(t)
	var compared uint64
	for seed := range *seeds / 3 {
		var fields any
		if err := json.Unmarshal(whole, &fields); err != nil {
			t.Fatal(err)
		}
		dropFields(rand.New(rand.NewPCG(seed, 1)), fields)
		file, err := json.Marshal(fields)
		if err != nil {
			t.Fatal(err)
		}
		want := asTheCommandPrices(file)
		if want == nil {
			continue
		}
		compared++
		var first, second model.Design
		if err := cmp.Or(json.Unmarshal(file, &first), jsonv2.Unmarshal(file, &second)); err != nil {
			t.Fatal(err)
		}
		for _, d := range []*model.Design{&first, &second} {
			if got := costing.Price(d, book); !sameFigures(got, want) {
				t.Fatalf("%s\ngot %+v\nwant %+v", file, got, want)
			}
		}
	}
	if compared < *seeds/10 {
		t.Errorf("only %d files were compared", compared)
	}
}
