package access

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
