package ui

import "testing"

func TestARefusalGoesWithItsCause(t *testing.T) {
	const refusal = "number of stories"
	for name, moveOn := range map[string]func(*user){
		"the old value is entered": func(u *user) { u.fill(u.work.inspector.form, "Stories", "1") },
		"the edit is undone":       func(u *user) { u.work.do(u.work.editor.Undo)() },
		"nothing is selected":      func(u *user) { u.work.do(u.work.editor.Deselect)() },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.drawHall()
			u.fill(u.work.inspector.form, "Stories", "many")
			u.mustSee(refusal)
			moveOn(u)
			if u.sees(refusal) {
				t.Error("the refusal is still shown")
			}
		})
	}
}

func TestAScheduleRefusalGoesWhenTheDesignChanges(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.tap("Schedule")
	u.enterAt("Sets the crew", "2")
	u.mustSee("is impossible")
	u.work.do(u.work.editor.Undo)()
	if u.sees("is impossible") {
		t.Error("the refusal is still shown")
	}
}
