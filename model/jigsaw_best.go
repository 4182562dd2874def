package model

// jigsawSizes are the numbers of pieces by which best times are kept.
var jigsawSizes = [...]int{6, 12, 24, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000}

// MaxJigsawBestTimes is how many a member can have: one for each size, with and without turning.
const MaxJigsawBestTimes = 2 * len(jigsawSizes)

// JigsawBestTime is the least time in which a member has done a jigsaw of one size alone.
type JigsawBestTime struct {
	Size     int
	Rotation bool
	TimeMs   int
	SetAt    Time
}

// Size is the largest of the sizes that the jigsaw reaches. A cut has only about as many pieces as were asked
// for, so a jigsaw may be a little short of its size.
func (s JigsawSetup) Size() int {
	reached := jigsawSizes[0]
	for _, size := range jigsawSizes {
		if s.PieceCount >= size-max(2, size/8) {
			reached = size
		}
	}
	return reached
}

// JigsawRecord is a member's time for one jigsaw, as a candidate for their best.
type JigsawRecord struct {
	MemberID string
	JigsawBestTime
}

// JigsawRecordOf returns the time of a jigsaw that a change has finished, or nil when there is none that counts.
// It counts if one member fitted every piece. Others may have had seats, as a gift's maker has.
func JigsawRecordOf(before, after *Room) *JigsawRecord {
	if !finishesJigsaw(before, after) {
		return nil
	}
	r := after.AsJigsaw()
	// With a long pause before every move, no time has been counted, and nothing could beat that.
	if len(r.Contributions) != 1 || r.PlayedMs == 0 {
		return nil
	}
	best := JigsawBestTime{Size: r.Size(), Rotation: r.Rotation, TimeMs: r.PlayedMs, SetAt: r.At}
	return &JigsawRecord{MemberID: r.Contributions[0].MemberID, JigsawBestTime: best}
}

func finishesJigsaw(before, after *Room) bool {
	return after.Game() == JigsawGame && after.Phase == PhaseFinished && before.Phase != PhaseFinished
}
