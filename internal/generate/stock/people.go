package stock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"keepwright/internal/design/access"
	"keepwright/internal/design/humanize"
)

// shift is one half of the clock.
type shift int

const (
	day shift = iota
	night
	shiftCount
)

func (s shift) other() shift { return night - s }

// activity is what some occupants are doing.
type activity int

const (
	working activity = iota
	watching
	inBed
	onFloor
)

// party is some people of one rank, in one room for one shift.
type party struct {
	room  *room
	shift shift
	rank  rank
	count int
	doing activity
	// hasOwnRoom marks one who needs no other bed.
	hasOwnRoom bool
}

// roster says where everyone is. Whoever is up in one shift is asleep somewhere in the other.
type roster struct {
	*house
	parties []party
	// seat is the room from which the place is ruled, and watchRoom that whose note sets out the watches.
	seat, watchRoom *room
}

// moveIn writes the occupants and the GM's notes into the key.
func (h *house) moveIn() {
	seats := h.usedAs("hall", "throne-room", "nave")
	if h.design.Kind == templeKind {
		seats = h.usedAs("nave", "hall")
	}
	ros := &roster{house: h, seat: append(seats, h.rooms[0])[0]}
	ros.watchRoom = h.best(h.asWatchRoom)
	ros.staff()
	ros.trim()
	ros.lodge()
	ros.seat.addNote(h.owner.About)
	ros.watchRoom.addNote(ros.watch("Day watch", day, h.owner.DayWatch))
	ros.watchRoom.addNote(ros.watch("Night watch", night, h.owner.NightWatch))
	described := map[string]bool{}
	for _, r := range h.rooms {
		r.Occupants = cmp.Or(r.Occupants, ros.describe(r))
		if !described[r.Use] && !r.isHidden() {
			described[r.Use] = true
			r.Occupants = cmp.Or(r.Occupants, h.owner.Lairs[r.Use])
			r.addNote(h.owner.Notes[r.Use])
		}
	}
}

// asWatchRoom prefers the guard room by the outermost gate, and then the way in.
func (h *house) asWatchRoom(r *room) float64 {
	score := bonus(r.Use == "guardroom", 2*suggested) + bonus(r.Use == "entry", suggested) -
		bonus(r.isHidden() || r.given.Note != "", 4*suggested) - bonus(r.space.Level != 0, suggested)
	for _, link := range h.graph.Links {
		if link.Kind == access.Doorway && (link.From == access.Outside || link.To == access.Outside) {
			return score - r.centre.Dist(link.At)
		}
	}
	return score
}

// staff puts the leader and the household at their posts, and sets the watches.
func (ros *roster) staff() {
	const sqFtEach = 50
	waking := day
	if ros.owner.Nocturnal {
		waking = night
	}
	ros.post(party{room: ros.seat, shift: waking, rank: leader, count: 1})
	for _, r := range ros.rooms {
		ros.houseLodger(r, waking)
		space := max(int(r.sqFt/sqFtEach), 1)
		for _, p := range customs.Posts {
			if p.Use != r.Use || r.isHidden() {
				continue
			}
			doing := working
			if p.Watch {
				doing = watching
			}
			ros.post(party{room: r, shift: waking, rank: p.Rank, count: min(p.Day, space), doing: doing})
			ros.post(party{room: r, shift: waking.other(), rank: p.Rank, count: min(p.Night, space), doing: doing})
		}
	}
	if !slices.ContainsFunc(ros.parties, func(p party) bool { return p.doing == watching }) {
		for s := range shiftCount {
			ros.post(party{room: ros.watchRoom, shift: s, rank: guard, count: 1, doing: watching})
		}
	}
}

// houseLodger gives a private room to the one whose room it is, who spends the waking hours with the leader.
func (ros *roster) houseLodger(r *room, waking shift) {
	lodger := lookUp(r.Name).Lodger
	if _, has := ros.owner.Folk[lodger]; has && r.beds > 0 {
		ros.post(party{room: ros.seat, shift: waking, rank: lodger, count: 1, hasOwnRoom: true})
		ros.post(party{room: r, shift: waking.other(), rank: lodger, count: 1, doing: inBed, hasOwnRoom: true})
		r.beds = 0
	}
}

// trim sends away one from the largest party, again and again, while there are more people than beds. Every post keeps
// somebody.
func (ros *roster) trim() {
	surplus := 0
	for _, p := range ros.parties {
		if !p.hasOwnRoom {
			surplus += p.count
		}
	}
	for _, r := range ros.rooms {
		surplus -= r.beds
	}
	for ; surplus > 0 && len(ros.parties) > 0; surplus-- {
		largest := &ros.parties[0]
		for i := range ros.parties {
			if ros.parties[i].count >= largest.count {
				largest = &ros.parties[i]
			}
		}
		largest.count = max(largest.count-1, 1)
	}
}

// post adds a party, if the household has any of its rank.
func (ros *roster) post(p party) {
	if _, has := ros.owner.Folk[p.rank]; has && p.count > 0 {
		ros.parties = append(ros.parties, p)
	}
}

// sharedQuarters are the uses of the rooms in which anyone may take a bed that is left over.
var sharedQuarters = []string{"servants-quarters", "dormitory", "barracks", "guest-room", "guardroom", "storeroom"}

// lodge gives everyone a bed of their own. Those for whom there is none sleep on the floor of the hall.
func (ros *roster) lodge() {
	free := map[*room]int{}
	for _, r := range ros.rooms {
		free[r] = r.beds
	}
	awake := slices.Clone(ros.parties)
	for _, l := range customs.Lodgings {
		for s := range shiftCount {
			left := 0
			for _, p := range awake {
				if p.rank == l.Rank && p.shift == s.other() && !p.hasOwnRoom {
					left += p.count
				}
			}
			for _, r := range ros.usedAs(slices.Concat(l.Uses, sharedQuarters)...) {
				count := min(left, free[r])
				ros.post(party{room: r, shift: s, rank: l.Rank, count: count, doing: inBed})
				free[r] -= count
				if l.Rank == leader && count > 0 && r.isUsedAs("lords-chamber", "bedroom") {
					free[r] = 0
				}
				left -= count
			}
			ros.post(party{room: cmp.Or(ros.hall, ros.seat), shift: s, rank: l.Rank, count: left, doing: onFloor})
		}
	}
}

// watch says how many keep a watch, where, and in what manner.
func (ros *roster) watch(title string, s shift, manner string) string {
	if ros.owner.Deserted {
		return title + ": " + manner
	}
	count := 0
	var numbers []string
	for _, p := range ros.parties {
		if p.shift == s && p.doing == watching {
			count += p.count
			numbers = append(numbers, p.room.Number)
		}
	}
	where := "room"
	if len(numbers) > 1 {
		where = "rooms"
	}
	who := ros.owner.Folk[guard].counted(count)
	return fmt.Sprintf("%s: %s, in %s %s. %s", title, who, where, humanize.List(numbers, "and"), manner)
}

// describe says who is in a room at all hours, by day and by night.
func (ros *roster) describe(r *room) string {
	const sqFtEach = 50
	var sentences []string
	for _, p := range customs.Pens {
		if kept, has := ros.owner.Folk[p.Rank]; has && p.Use == r.Use && !r.isHidden() {
			sentences = append(sentences, humanize.Capital(kept.counted(min(p.Count, 1+int(r.sqFt/sqFtEach/2))))+".")
		}
	}
	for s, when := range [shiftCount]string{day: "By day", night: "By night"} {
		if who := ros.present(r, shift(s)); who != "" {
			sentences = append(sentences, when+", "+who+".")
		}
	}
	return strings.Join(sentences, " ")
}

func (ros *roster) present(r *room, s shift) string {
	suffixes := []string{
		working:  "",
		watching: " on watch",
		inBed:    " " + ros.owner.Asleep,
		onFloor:  " " + ros.owner.Asleep + " on the floor",
	}
	var phrases []string
	for doing, suffix := range suffixes {
		var ranks []rank
		counts := map[rank]int{}
		for _, p := range ros.parties {
			if p.room == r && p.shift == s && p.doing == activity(doing) {
				if counts[p.rank] == 0 {
					ranks = append(ranks, p.rank)
				}
				counts[p.rank] += p.count
			}
		}
		var who []string
		for _, rank := range ranks {
			who = append(who, ros.owner.Folk[rank].counted(counts[rank]))
		}
		if len(who) > 0 {
			phrases = append(phrases, humanize.List(who, "and")+suffix)
		}
	}
	return strings.Join(phrases, "; ")
}
