package editor

import (
	"context"

	"keepwright/internal/edit/advice"
	"keepwright/internal/edit/document"
)

// Concerns returns the design's findings with like ones merged, broken rules first.
func (e *Editor) Concerns() []advice.Concern { return advice.Concerns(e.State()) }

// Mend returns the obvious cure for a concern, if it has one that works.
func (e *Editor) Mend(c advice.Concern) (document.Action, bool) { return advice.Mend(e.Document, c) }

// MendAll takes every mend as one undo step, except those that would fill a building with wall.
func (e *Editor) MendAll() { advice.MendAll(e.Document) }

// Savings lists the ways to make the design cheaper, or nothing once the context is cancelled.
func (e *Editor) Savings(ctx context.Context) []advice.Saving { return advice.Savings(ctx, e.Document) }

// FitTo chooses savings that bring the design within a budget, or nothing once the context is cancelled.
func (e *Editor) FitTo(ctx context.Context, budget int64, savings []advice.Saving) []advice.Saving {
	return advice.FitTo(ctx, e.Document, budget, savings)
}
