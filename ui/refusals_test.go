package ui

import (
	"testing"
)

func TestARefusalGoesWithItsCause(t *testing.T) {
	const refusal = "number of stories"
	for name, moveOn := range map[string]func(*user){
		"the old value is entered": func(u *user) { u.Fill("Stories", "1") },
		"the edit is undone":       func(u *user) { u.work.Do(u.work.Editor.Undo)() },
		"nothing is selected":      func(u *user) { u.work.Do(u.work.Editor.Deselect)() },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.drawHall()
			u.Fill("Stories", "many")
			u.MustSee(refusal)
			moveOn(u)
			u.MustNotSee(refusal)
		})
	}
}

func TestAScheduleRefusalGoesWhenTheDesignChanges(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.Tap("Schedule")
	u.EnterAt("Sets the crew", "2")
	u.MustSee("is impossible")
	u.work.Do(u.work.Editor.Undo)()
	u.MustNotSee("is impossible")
}
