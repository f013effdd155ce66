package keepfile_test

import (
	"fmt"
	"strings"
	"testing"

	"keepwright/costing"
	designs "keepwright/internal/design/sample"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// towers is a file of n separate towers.
func towers(n, stories int) []byte {
	var all []string
	walls := strings.Repeat(`,{"material":"hard-stone","thickness":5}`, stories)[1:]
	for i := range n {
		const tower = `{"type":"building","outline":{"rect":[%d,%d,30,30]},"stories":[%s]}`
		all = append(all, fmt.Sprintf(tower, i%70*40, i/70*40, walls))
	}
	return []byte(`{"keepwright":1,"structures":[` + strings.Join(all, ",") + `]}`)
}

func BenchmarkReadAndPrice(b *testing.B) {
	saved := func(d *model.Design) []byte {
		data, err := keepfile.EncodeCompact(d)
		if err != nil {
			b.Fatal(err)
		}
		return data
	}
	for name, data := range map[string][]byte{
		"castle":  saved(designs.Castle()),
		"city":    saved(designs.City()),
		"500x50":  towers(500, 50),
		"5000x50": towers(5000, 50),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d, err := keepfile.Decode(data)
				if err != nil {
					b.Fatal(err)
				}
				costing.Price(d, book)
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	filled := func(before, item, after string) []byte {
		items := strings.Repeat(item+",", 16_000_000/(len(item)+1))
		return []byte(`{"keepwright":1,"structures":[` + before + items + item + after + `]}`)
	}
	for name, data := range map[string][]byte{
		"5001x50":    towers(5001, 50),
		"structures": filled("", "{}", ""),
		"stories":    filled(`{"stories":[`, "{}", "]}"),
		"corners":    filled(`{"path":[`, "[0,1]", "]}"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := keepfile.Decode(data); err == nil {
					b.Fatal("it was read")
				}
			}
		})
	}
}
