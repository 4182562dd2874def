package model

func (jigsawRules) events() map[string]event {
	return map[string]event{
		"jigsawCreated":  (*jigsawCreated)(nil),
		"groupsMoved":    (*groupsMoved)(nil),
		"groupsJoined":   (*groupsJoined)(nil),
		"groupPlaced":    (*groupPlaced)(nil),
		"contributorSet": (*contributorSet)(nil),
		"scoreRegained":  (*scoreRegained)(nil),
		"makerChanged":   (*makerChanged)(nil),
		"wrapped":        (*wrapped)(nil),
		"stampUsed":      (*stampUsed)(nil),
		"stepsUndone":    (*stepsUndone)(nil),
		"tidied":         (*tidied)(nil),
		"trayMade":       (*trayMade)(nil),
		"trayRenamed":    (*trayRenamed)(nil),
		"trayDeleted":    (*trayDeleted)(nil),
		"timePlayed":     (*timePlayed)(nil),
	}
}

type jigsawSnapshot struct {
	roomFields
	Jigsaw *Jigsaw `json:"jigsaw"`
}

func (jigsawRules) snapshot(r *Room) Snapshot {
	return &jigsawSnapshot{roomFields: roomFields(*r), Jigsaw: r.AsJigsaw().Jigsaw}
}

// Restore implements Snapshot.
func (s *jigsawSnapshot) Restore() *Room { return s.with(s.Jigsaw) }
