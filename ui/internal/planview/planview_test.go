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

func TestADungeonAndTheStoryShownStayInSightUnderATallBuilding(t *testing.T) {
	_, s := uitest.Hall(t)
	for range 12 {
		s.Editor.AddStory()
	}
	s.Editor.SetTool(tools.Dig)
	s.Editor.Press(tools.Pointer{})
	for _, r := range "20" {
		s.Editor.Type(r)
	}
	s.Editor.Enter()
	s.Editor.SetLevel(0)
	bar := newSidebar(s)
	bar.refresh()
	const height = 625
	bar.content.Resize(fyne.NewSize(sidebarWidth, height))
	dungeons := bar.dungeons.scroll
	if dungeons.Size().Height != storyRow || dungeons.Position().Y+storyRow > height {
		t.Errorf("the dungeon's row is %v high, at %v", dungeons.Size().Height, dungeons.Position().Y)
	}
	stories := bar.stories.scroll
	if bottom := stories.Offset.Y + stories.Size().Height; bottom < storyRow*float32(bar.stories.current+1) {
		t.Errorf("the list ends at %v, above the ground's row", bottom)
	}
}
