package access

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
)

// sets is a union-find over indexes. Each set is named by its least member.
type sets []int

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) find(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(a, b int) {
	a = s.find(a)
	b = s.find(b)
	s[max(a, b)] = min(a, b)
}

// boxTree finds which of many boxes touch another. It is a balanced tree laid out in a slice: the middle node
// of any run is the root of that run.
type boxTree []boxNode

type boxNode struct {
	index int
	// own is this node's box, and all is the box around its whole run.
	own, all geom.Box
}

func newBoxTree(boxes []geom.Box) boxTree {
	tree := make(boxTree, len(boxes))
	for i, box := range boxes {
		tree[i] = boxNode{index: i, own: box}
	}
	tree.arrange()
	return tree
}

func (t boxTree) arrange() {
	if len(t) == 0 {
		return
	}
	all := geom.NoBox()
	for _, node := range t {
		all = all.Join(node.own)
	}
	if all.W() > all.H() {
		slices.SortFunc(t, func(a, b boxNode) int { return cmp.Compare(a.own.Min.X, b.own.Min.X) })
	} else {
		slices.SortFunc(t, func(a, b boxNode) int { return cmp.Compare(a.own.Min.Y, b.own.Min.Y) })
	}
	middle := len(t) / 2
	t[middle].all = all
	t[:middle].arrange()
	t[middle+1:].arrange()
}

// touching returns the indexes of the boxes that touch one, in rising order.
func (t boxTree) touching(box geom.Box) []int {
	found := t.collect(box, nil)
	slices.Sort(found)
	return found
}

func (t boxTree) collect(box geom.Box, found []int) []int {
	middle := len(t) / 2
	if len(t) == 0 || !t[middle].all.Touches(box) {
		return found
	}
	if t[middle].own.Touches(box) {
		found = append(found, t[middle].index)
	}
	return t[middle+1:].collect(box, t[:middle].collect(box, found))
}
