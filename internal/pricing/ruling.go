package pricing

import "keepwright/internal/design/standard"

// Ruling is a point that the books leave open. The design layer defines it, because a file's rulings are checked there.
type Ruling = standard.Ruling

// Choice is one way to rule.
type Choice = standard.Choice
