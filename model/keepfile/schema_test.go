package keepfile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"keepwright/model"
)

const schemaPath = "../../docs/keep.schema.json"

func validator(t *testing.T) func(text string) error {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func contents(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheSchemaAcceptsEveryTemplateAndSample(t *testing.T) {
	validate := validator(t)
	for _, folder := range []string{
		"assets/templates",
		"assets/templates/parts",
		"docs/samples",
		"costing/testdata/cases",
		"internal/store/testdata/*",
	} {
		paths, err := filepath.Glob("../../" + folder + "/*.keep")
		if len(paths) == 0 {
			t.Errorf("%s has no designs (error %v)", folder, err)
		}
		for _, path := range paths {
			if err := validate(contents(t, path)); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheSchemaRefusesCommonMistakes(t *testing.T) {
	validate := validator(t)
	good := edited(`"name"`, `"$schema": "keep.schema.json", "name"`)
	decode(t, good)
	if err := validate(good); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{
		edited("thickness", "thicknes"),
		edited(`"thickness": 5`, `"thickness": -5`),
		edited("40, 40]", "40]"),
		edited(`"depth": 10,`, ""),
	} {
		if validate(bad) == nil {
			t.Errorf("it accepts %s", bad)
		}
	}
}

func TestTheSchemaAndTheManualNameEveryField(t *testing.T) {
	schema := contents(t, schemaPath)
	manual := contents(t, "../../docs/file-format.md")
	var visit func(reflect.Type)
	visit = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice:
			visit(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name != "" && (!strings.Contains(schema, `"`+name+`":`) || !strings.Contains(manual, "`"+name+"`")) {
					t.Errorf("%s's %q is not in both", of, name)
				}
				visit(field.Type)
			}
		}
	}
	visit(reflect.TypeFor[model.Design]())
}
