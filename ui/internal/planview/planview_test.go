package planview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"keepwright/internal/edit/tools"
	"keepwright/ui/internal/uitest"
)

func TestFifteenToolsLeaveFiveStoriesInSightAt720Lines(t *testing.T) {
	usual := tools.All
	defer func() { tools.All = usual }()
	tools.All = slices.Repeat(usual, 2)[:15]
	_, s := uitest.Hall(t)
	for range 8 {
		s.Editor.AddStory()
	}
	bar := newSidebar(s)
	const height = 720 - 32 - 38 - 25 // The menus, the tabs and the status line take the rest.
	bar.content.Resize(fyne.NewSize(sidebarWidth, height))
	bar.refresh()
	if bar.toolScroll.Size().Height < bar.toolScroll.Content.MinSize().Height {
		t.Error("the tools scroll")
	}
	if got := bar.stories.scroll.Size().Height; got < 5*storyRow {
		t.Errorf("the stories have %v points", got)
	}
}
