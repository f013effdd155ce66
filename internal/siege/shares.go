package siege

// Shares divides a table's width among its columns, by the widest text in each.
func (t Table) Shares(width func(string) float64) []float64 {
	widest, gap := width("A long cell is wrapped at about this"), width("MM")
	shares, sum := make([]float64, len(t.Head)), 0.0
	for i, title := range t.Head {
		shares[i] = width(title)
		for _, row := range t.Rows {
			shares[i] = max(shares[i], min(width(row[i]), widest))
		}
		sum += shares[i] + gap
	}
	for i := range shares {
		shares[i] = (shares[i] + gap) / sum
	}
	return shares
}
