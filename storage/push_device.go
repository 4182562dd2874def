package storage

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// PushDevices keeps each session's push subscriptions and its choices.
type PushDevices struct{ db *engine.DB }

// PushKey is the private key with which every node signs what it posts to a push service.
const PushKey Secret = "push-key"

type pushDeviceRow struct {
	bun.BaseModel `bun:"table:push_devices"`
	SessionHash   string `bun:",pk"`
	Kinds         string
	DailyHour     int
	TimeZone      string
	Language      string
	RemindAt      model.Time
	RemindedOn    model.Date
}

func (row pushDeviceRow) settings() model.PushSettings {
	s := model.PushSettings{DailyHour: row.DailyHour, TimeZone: row.TimeZone, Language: row.Language, RemindAt: row.RemindAt, RemindedOn: row.RemindedOn}
	for kind := range strings.FieldsSeq(row.Kinds) {
		s.Kinds = append(s.Kinds, model.PushKind(kind))
	}
	return s
}

func readPushSettings(ctx context.Context, db bun.IDB, session Credential) (s model.PushSettings, _ error) {
	var row pushDeviceRow
	err := db.NewRaw("SELECT * FROM push_devices WHERE session_hash = ?", session.Hash).Scan(ctx, &row)
	if errors.Is(err, sql.ErrNoRows) {
		var locale string
		err = db.NewRaw("SELECT locale FROM members WHERE id = ?", session.MemberID).Scan(ctx, &locale)
		return model.DefaultPushSettings(locale), engine.OrMissing(err, model.ErrSignedOut)
	} else if err != nil {
		return s, err
	}
	s = row.settings()
	return s, db.NewRaw("SELECT endpoint FROM push_subscriptions WHERE session_hash = ? ORDER BY endpoint", session.Hash).Scan(ctx, &s.Endpoints)
}

// Settings returns a session's, which are the defaults until it has stored any.
func (q PushDevices) Settings(ctx context.Context, session Credential) (model.PushSettings, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (model.PushSettings, error) {
		return readPushSettings(ctx, q.db.Reads, session)
	})
}

// PushChange decides a device's next settings.
type PushChange func(model.PushSettings) (model.PushSettings, error)

// Change runs under the member's lock, so of changes that race, each sees the last one's result.
func (q PushDevices) Change(ctx context.Context, session Credential, change PushChange) (model.PushSettings, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (model.PushSettings, error) {
		return changePushSettings(ctx, tx, session, change)
	})
}

func changePushSettings(ctx context.Context, tx *engine.Tx, session Credential, change PushChange) (s model.PushSettings, err error) {
	if err = lockSession(ctx, tx, session); err != nil {
		return s, err
	}
	if s, err = readPushSettings(ctx, tx, session); err != nil {
		return s, err
	}
	if s, err = change(s); err != nil {
		return s, err
	}
	var kinds []string
	for _, kind := range s.Kinds {
		kinds = append(kinds, string(kind))
	}
	_, err = tx.NewInsert().On("CONFLICT (session_hash) DO UPDATE").Model(&pushDeviceRow{
		SessionHash: session.Hash, Kinds: strings.Join(kinds, " "), DailyHour: s.DailyHour, TimeZone: s.TimeZone, Language: s.Language,
		RemindAt: s.RemindAt, RemindedOn: s.RemindedOn,
	}).Exec(ctx)
	if engine.IsViolation(err) {
		return s, model.ErrSignedOut
	}
	return s, err
}

// Subscribe gives an endpoint to a session, whoever had it before, and ends the member's oldest subscriptions past the limit.
func (q PushDevices) Subscribe(ctx context.Context, session Credential, s model.PushSubscription, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if err := tx.CheckDisk(); err != nil {
			return err
		}
		if _, err := changePushSettings(ctx, tx, session, func(same model.PushSettings) (model.PushSettings, error) { return same, nil }); err != nil {
			return err
		}
		for _, statement := range []string{
			"DELETE FROM push_subscriptions WHERE endpoint = ?0 AND session_hash <> ?1",
			`INSERT INTO push_subscriptions (endpoint, session_hash, p256dh, auth, subscribed_at) VALUES (?0, ?1, ?2, ?3, ?4)
			ON CONFLICT (endpoint) DO UPDATE SET session_hash = ?1, p256dh = ?2, auth = ?3, subscribed_at = ?4`,
			`DELETE FROM push_subscriptions WHERE endpoint IN (
				SELECT p.endpoint FROM sessions s JOIN push_subscriptions p ON p.session_hash = s.hash
				WHERE s.member_id = ?5 ORDER BY p.endpoint = ?0 DESC, p.subscribed_at DESC LIMIT ?6 OFFSET ?6)`,
		} {
			if _, err := tx.Run(ctx, statement, s.Endpoint, session.Hash, s.P256dh, s.Auth, now, session.MemberID, model.MaxPushSubscriptions); err != nil {
				return err
			}
		}
		return nil
	})
}

// Unsubscribe ends one of a session's subscriptions, or with nil all of them.
func (q PushDevices) Unsubscribe(ctx context.Context, sessionHash string, endpoint *string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM push_subscriptions WHERE session_hash = ? AND endpoint = coalesce(?, endpoint)", sessionHash, endpoint)
		return err
	})
}

// Pass gives what one session has to another, if they are the same member's. Otherwise it deletes it.
func (q PushDevices) Pass(ctx context.Context, from, to Credential) error {
	statement := "DELETE FROM push_devices WHERE session_hash = ?0"
	if from.MemberID == to.MemberID {
		statement = "UPDATE push_devices SET session_hash = ?1 WHERE session_hash = ?0"
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, statement, from.Hash, to.Hash)
		return err
	})
}

// DueReminders returns some of the sessions whose reminder of today's puzzle has come, or was set by a wrong clock.
func (q PushDevices) DueReminders(ctx context.Context, wall model.Time, limit int) ([]Credential, error) {
	return engine.SelectAll[Credential](ctx, q.db, `
		SELECT s.* FROM push_devices d JOIN sessions s ON s.hash = d.session_hash
		WHERE d.remind_at BETWEEN 1 AND ?0 OR d.remind_at > ?1 LIMIT ?2`, wall, wall.Add(model.FarthestReminder), limit)
}
