package manual

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// page is one Markdown file of the manual, parsed.
type page struct {
	file   string
	title  string
	source []byte
	root   ast.Node
}

// span is a stretch of text in one style. Its link is the destination as the page writes it, or "".
type span struct {
	text  string
	style fyne.TextStyle
	link  string
	// code marks a name or a value inside a sentence. It is shaded and not set in the toolkit's monospaced font, in
	// which an underscore is cut off at some sizes.
	code bool
}

// saying returns a span of the same look with other text.
func (s span) saying(text string) span {
	s.text = text
	return s
}

// readPages parses every page in files. Those that order names come first, and the rest follow by name.
func readPages(files fs.FS, order []string) ([]*page, error) {
	names, err := fs.Glob(files, "*.md")
	if err != nil {
		return nil, err
	}
	unordered := slices.DeleteFunc(names, func(name string) bool { return slices.Contains(order, name) })
	var pages []*page
	for _, name := range slices.Concat(order, unordered) {
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, fmt.Errorf("cannot read the manual: %w", err)
		}
		pages = append(pages, parsePage(name, source))
	}
	return pages, nil
}

func parsePage(file string, source []byte) *page {
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	p := &page{file: file, title: file, source: source, root: parser.Parse(text.NewReader(source))}
	if heading, ok := p.root.FirstChild().(*ast.Heading); ok {
		p.title = p.plainText(heading)
	}
	return p
}

func children(parent ast.Node) []ast.Node {
	var nodes []ast.Node
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}

// spans flattens the text inside a node. Each span starts from the style and link of outer.
func (p *page) spans(node ast.Node, outer span) []span {
	switch node := node.(type) {
	case *ast.Text:
		value := node.Value(p.source)
		if !node.IsRaw() {
			value = util.UnescapePunctuations(value)
		}
		outer.text = string(value)
		if node.SoftLineBreak() {
			outer.text += " "
		}
		return []span{outer}
	case *ast.CodeSpan:
		outer.code = true
	case *ast.Emphasis:
		if node.Level == 1 {
			outer.style.Italic = true
		} else {
			outer.style.Bold = true
		}
	case *ast.Heading:
		outer.style.Bold = true
	case *ast.Link:
		outer.link = string(node.Destination)
	}
	var spans []span
	for _, child := range children(node) {
		spans = append(spans, p.spans(child, outer)...)
	}
	return spans
}

// plainText returns what a node says, without styles, and with a line break between its blocks.
func (p *page) plainText(node ast.Node) string {
	switch node.(type) {
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return string(node.Lines().Value(p.source))
	}
	var parts []string
	if first := node.FirstChild(); first != nil && first.Type() == ast.TypeBlock {
		for _, child := range children(node) {
			parts = append(parts, p.plainText(child))
		}
		return strings.Join(parts, "\n")
	}
	for _, s := range p.spans(node, span{}) {
		parts = append(parts, s.text)
	}
	return strings.Join(parts, "")
}

// anchor returns the name by which a link reaches a heading. The rule is GitHub's, so that links work there too.
func anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// place is somewhere that the reader can go: the top of a page, or the heading that has an anchor.
type place struct {
	page   *page
	anchor string
}

// resolve returns where a link on the page from leads. It reports false for a link to anything but a page.
func resolve(pages []*page, from *page, link string) (place, bool) {
	file, heading, _ := strings.Cut(link, "#")
	if file == "" {
		return place{page: from, anchor: heading}, link != ""
	}
	for _, p := range pages {
		if p.file == file {
			return place{page: p, anchor: heading}, true
		}
	}
	return place{}, false
}
