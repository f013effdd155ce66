package manual

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

// topic is a heading with the text under it, or a whole page in the table of contents.
type topic struct {
	place
	title string
	// text is in lower case, for searching.
	text string
}

func (p *page) topics() []topic {
	var topics []topic
	for _, node := range children(p.root) {
		said := p.plainText(node)
		if _, ok := node.(*ast.Heading); ok {
			title := p.title
			if len(topics) > 0 {
				title = said + " · " + p.title
			}
			topics = append(topics, topic{place: place{page: p, anchor: anchor(said)}, title: title})
		}
		if len(topics) > 0 {
			topics[len(topics)-1].text += strings.ToLower(said) + "\n"
		}
	}
	return topics
}

// hasWordStarting reports whether some word of a text starts with prefix, so that "ram" finds "rams" but not "frame".
func hasWordStarting(text, prefix string) bool {
	for start := range text {
		if !strings.HasPrefix(text[start:], prefix) {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		if !unicode.IsLetter(before) {
			return true
		}
	}
	return false
}

// search returns the topics that hold all the words, which are in lower case. With no words it lists the pages.
func search(pages []*page, words []string) []topic {
	var found []topic
	for _, p := range pages {
		if len(words) == 0 {
			found = append(found, topic{place: place{page: p}, title: p.title})
			continue
		}
		for _, t := range p.topics() {
			lacks := func(word string) bool { return !hasWordStarting(t.text, word) }
			if !slices.ContainsFunc(words, lacks) {
				found = append(found, t)
			}
		}
	}
	return found
}
