package geom

// Without removes from the stretches, which all lie on one line, whatever runs along other.
func Without(stretches []Seg, other Seg) []Seg {
	const sameLine = 0.001
	if len(stretches) == 0 {
		return nil
	}
	line := stretches[0]
	for _, p := range [2]Pt{other.A, other.B} {
		if line.At(line.Along(p)).Dist(p) > sameLine {
			return stretches
		}
	}
	var left []Seg
	for _, s := range stretches {
		a := s.Along(other.A)
		b := s.Along(other.B)
		from := min(max(min(a, b), 0), 1)
		to := min(max(a, b, 0), 1)
		for _, rest := range [2]Seg{{A: s.A, B: s.At(from)}, {A: s.At(to), B: s.B}} {
			if rest.Len() > Eps {
				left = append(left, rest)
			}
		}
	}
	return left
}

// Uncovered returns the stretches of s that run along none of the others.
func (s Seg) Uncovered(others []Seg) []Seg {
	stretches := []Seg{s}
	for _, other := range others {
		stretches = Without(stretches, other)
	}
	return stretches
}

// TotalLength adds up the lengths of segments.
func TotalLength(segs []Seg) float64 {
	total := 0.0
	for _, s := range segs {
		total += s.Len()
	}
	return total
}
