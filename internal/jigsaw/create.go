package jigsaw

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Order is what a member asks of a new jigsaw.
type Order struct {
	model.JigsawOptions
	// Source gives the photo, unless SamePhotoAs names a jigsaw to copy.
	Source      gallery.Source
	SamePhotoAs *string
	// SamePeopleAs names a room whose people are seated too.
	SamePeopleAs *string
	Note         string
}

// Create opens a jigsaw.
func (s *Service) Create(ctx context.Context, request room.Request, order Order) (*live.State, error) {
	if err := order.Check(); err != nil {
		return nil, err
	}
	note, err := model.CleanNote(order.Note)
	if err != nil {
		return nil, err
	}
	order.HasNote = note != ""
	// The cut's memory is counted from when the photo is ready until the cut has been stored.
	release := func() {}
	defer func() { release() }()
	return s.rooms.Open(ctx, model.JigsawGame, request, func() (plan room.Plan, _ error) {
		company, ownName, err := s.companyFor(ctx, order, request.MemberID)
		if err != nil {
			return plan, err
		}
		photo, withPhoto, err := s.photoFor(ctx, &order, request.MemberID)
		if err != nil {
			return plan, err
		}
		release, err = live.Reserve(ctx, s.memory.Cutting, request.MemberID, cuttingBytesPerPiece*int64(order.Pieces))
		plan.With = storage.InOrder(withPhoto, storage.WithNote(note), storage.WithCompany)
		plan.Start = func(opening model.Opening, now model.Time, rng *rand.Rand) (_ model.Change, err error) {
			// The maker's own nickname may be that of somebody else in the earlier room.
			if request.Nickname == nil && ownName != "" {
				opening.Nickname = ownName
			}
			// This is asked at each attempt, since one fails if a member's account goes meanwhile.
			if order.Company, err = s.reachable(ctx, request.MemberID, company); err != nil {
				return model.Change{}, err
			}
			return model.NewJigsaw(opening, order.JigsawOptions, photo, now, rng)
		}
		return plan, err
	})
}

// companyFor returns the other people of the room that an order names, and the maker's nickname there.
func (s *Service) companyFor(ctx context.Context, order Order, makerID string) (_ []model.Companion, nickname string, _ error) {
	if order.SamePeopleAs == nil {
		return nil, "", nil
	}
	state, err := s.hub.Read(ctx, *order.SamePeopleAs)
	if errors.Is(err, model.ErrNoRoom) {
		return nil, "", model.ErrNoCompany
	} else if err != nil {
		return nil, "", err
	}
	company, err := state.Room.CompanyOf(makerID, s.hub.Clock().Now())
	if err != nil {
		return nil, "", err
	}
	return company, state.Room.SeatOf(makerID).Nickname, nil
}

func (s *Service) reachable(ctx context.Context, makerID string, company []model.Companion) ([]model.Companion, error) {
	if len(company) == 0 {
		return nil, nil
	}
	brought, err := s.store.BroughtCounts(ctx, makerID, company)
	return model.Reachable(company, brought), err
}

// photoFor returns an order's photo, and how to store it. For a copy it sets the order's CopyOf.
func (s *Service) photoFor(ctx context.Context, order *Order, makerID string) (none model.Photo, _ storage.Attachment, _ error) {
	if order.SamePhotoAs == nil {
		photo, images, err := order.Source(ctx, order.CopySize)
		return photo, storage.WithPhoto(images), err
	}
	var stored []byte
	state, err := s.hub.Read(ctx, *order.SamePhotoAs)
	if err == nil {
		err = state.Room.Lend(makerID, s.hub.Clock().Now())
	}
	if err == nil {
		stored, err = s.store.StoredPhoto(ctx, state.Room)
	}
	if model.CodeOf(err) == model.NotFound {
		return none, nil, model.ErrNoOriginal
	} else if err != nil {
		return none, nil, err
	}
	header, err := jpeg.DecodeConfig(bytes.NewReader(stored))
	if err != nil {
		return none, nil, fmt.Errorf("read a stored photo: %w", err)
	}
	order.CopyOf = state.Room
	return order.PhotoForCopy(image.Pt(header.Width, header.Height)), storage.WithPhotoOf(state.Room.ID), nil
}
