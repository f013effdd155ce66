package siege

// Table is a titled table of text, to be laid out and not read back.
type Table struct {
	Title string     `json:"title"`
	Note  string     `json:"note,omitzero"`
	Head  []string   `json:"head"`
	Rows  [][]string `json:"rows"`
	// Reference marks a table that is the same for every design.
	Reference bool `json:"reference"`
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Shares divides a table's width among its columns, by the widest text in each. The shares add up to 1.
func (t Table) Shares(width func(string) float64) []float64 {
	widest := width("A long cell is wrapped at about this")
	gap := width("MM")
	shares := make([]float64, len(t.Head))
	sum := 0.0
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
