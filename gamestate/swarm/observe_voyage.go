package swarm

import "upright/gamestate/game"

// seenVoyage is what `sim` shows of the seas, the bosses, the chain and the ending.
type seenVoyage struct {
	Sea   string    `json:"sea"`
	Act   string    `json:"act"`
	Wave  int       `json:"wave"`
	Grade *string   `json:"grade"`
	Chain seenChain `json:"chain"`

	Tide   game.Fixed  `json:"tide"`
	Dark   bool        `json:"dark"`
	Coral  []seenCoral `json:"coral"`
	Plumes []seenPlume `json:"plumes"`
	Lanes  []seenLane  `json:"lanes"`
	Drops  []seenDrop  `json:"drops"`
	Boss   *seenBoss   `json:"boss"`
	Net    *seenNet    `json:"net"`
	// Harpoons is left out of a game that has none.
	Harpoons *seenHarpoons `json:"harpoons,omitempty"`
}

type (
	seenChain struct {
		Multiplier int `json:"multiplier"`
		Links      int `json:"links"`
		Ticks      int `json:"ticks"`
	}
	seenCoral struct {
		game.Point
		Health int `json:"health"`
	}
	seenPlume struct {
		X      int  `json:"x"`
		Active bool `json:"active"`
	}
	seenLane struct {
		Kind    string `json:"kind"`
		X       int    `json:"x"`
		Reach   int    `json:"reach"`
		Warning int    `json:"warning"`
	}
	seenDrop struct {
		game.Point
		Weapon string `json:"weapon"`
	}
	seenBoss struct {
		Name   string  `json:"name"`
		Health int     `json:"health"`
		Attack *string `json:"attack"`
	}
	seenHarpoons struct {
		InHand int          `json:"in_hand"`
		Strays []game.Point `json:"strays"`
	}
	seenNet struct {
		Left    int  `json:"left"`
		Right   int  `json:"right"`
		Y       int  `json:"y"`
		Catches int  `json:"catches"`
		Thrown  bool `json:"thrown"`
	}
)

var actNames = [...]string{
	arriving: "arriving", entering: "entering", fighting: "fighting", leaving: "leaving",
	surfacing: "ending", tallying: "tally", choosing: "choice", homeward: "home",
}

func (w *world) observeVoyage() *seenVoyage {
	v := &seenVoyage{
		Sea: w.stage.sea.id, Act: actNames[w.act], Wave: w.wave + 1, Chain: seenChain{w.multiplier(), w.chain.links, w.chain.ticks},
		Tide: w.current(), Dark: w.stage.sea.dark, Coral: []seenCoral{}, Plumes: []seenPlume{}, Lanes: []seenLane{}, Drops: []seenDrop{},
		Boss: w.observeBoss(), Net: w.observeNet(), Harpoons: w.observeHarpoons(),
	}
	if w.act == leaving && w.rules.rating.ratings != nil {
		v.Grade = &w.rules.rating.ratings[w.merit.rating].letter
	}
	for _, head := range &w.waters.coral {
		if head.health > 0 {
			v.Coral = append(v.Coral, seenCoral{head.at.Point(), head.health})
		}
	}
	for _, jet := range w.waters.plumes[:w.stage.sea.plumes.count] {
		v.Plumes = append(v.Plumes, seenPlume{jet.x.Int(), w.stage.sea.plumes.isActive(&jet)})
	}
	for _, l := range &w.lanes {
		if l.isOpen() {
			v.Lanes = append(v.Lanes, seenLane{laneNames[l.kind], l.x.Int(), l.reach.Int(), l.warning})
		}
	}
	for i, gun := range w.rules.blob.gives {
		if w.blob.divided > 0 && w.blob.taken>>i&1 == 0 {
			v.Drops = append(v.Drops, seenDrop{w.dropAt(i).Point(), w.rules.weapons[gun].name})
		}
	}
	return v
}

func (w *world) observeBoss() *seenBoss {
	body := &w.enemies[0]
	if !body.present() || !body.isTitan() {
		return nil
	}
	boss := &seenBoss{Name: w.nameOf(body), Health: body.health}
	if w.fight.step != resting {
		boss.Attack = &w.move().name
	}
	return boss
}

func (w *world) observeNet() *seenNet {
	if n := &w.net; n.thrown {
		return &seenNet{Left: n.left.Int(), Right: n.right.Int(), Y: n.y.Int(), Thrown: true}
	}
	if left, right, holds := w.netSpan(); holds {
		return &seenNet{Left: left.Int(), Right: right.Int(), Y: w.rules.ship.y, Catches: w.net.catches}
	}
	return nil
}

func (w *world) observeHarpoons() *seenHarpoons {
	if !w.hasHarpoons() {
		return nil
	}
	p := &w.players[0]
	seen := &seenHarpoons{InHand: w.harpoonsInHand(p), Strays: []game.Point{}}
	for _, s := range &p.strays {
		if s.out {
			seen.Strays = append(seen.Strays, s.at.Point())
		}
	}
	return seen
}
