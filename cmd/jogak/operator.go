package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
)

// operator is a command at work on a server's database, and what it has to say.
type operator struct {
	flags flags
	store *storage.Store
	text  *sheet
}

type operation func(context.Context, operator) error

// operate runs a command, and prints what it has to say even if it fails.
func operate(ctx context.Context, f flags, run operation) error {
	store, err := storage.Visit(ctx, f.database())
	if err != nil {
		return err
	}
	o := operator{flags: f, store: store, text: new(sheet)}
	o.text.line("Data", store.Location())
	err = run(ctx, o)
	fmt.Print(o.text)
	return errors.Join(err, store.Close())
}

func listMembers(ctx context.Context, o operator) error {
	members, err := o.store.Members.All(ctx)
	if err != nil {
		return err
	}
	return o.table(members)
}

// table has the nickname last, where its width can't push the columns about.
func (o operator) table(members []storage.MemberActivity) error {
	table := tabwriter.NewWriter(o.text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(table, "\nTAG\tLAST USE\tROOMS\tID\tNICKNAME\n") // It writes to memory.
	for _, m := range members {
		lastUse := "signed out"
		if m.SignedInUntil != 0 {
			lastUse = time.UnixMilli(int64(m.SignedInUntil.Add(-model.SessionLifetime))).Format("2006-01-02 15:04")
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\n", m.Tag(), lastUse, m.Rooms, m.ID, printable(m.Nickname))
	}
	return table.Flush()
}

// printable leaves out what would steer a terminal, or the direction of a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}

func signInLinkFor(name string) operation {
	return func(ctx context.Context, o operator) error {
		members, err := o.store.Members.All(ctx)
		if err != nil {
			return err
		}
		members = slices.DeleteFunc(members, func(m storage.MemberActivity) bool { return !m.IsCalled(name) })
		if len(members) == 0 {
			return fmt.Errorf("nobody is called %q; jogak members lists everybody", name)
		} else if len(members) > 1 {
			return errors.Join(fmt.Errorf("%d members are called %q; give the tag or id of one", len(members), name), o.table(members))
		}
		links, err := o.links(ctx)
		if err != nil {
			return err
		}
		link, stored := account.NewSignInLink(links, members[0].ID, "", model.TimeOf(time.Now()))
		if err := o.store.SignInLinks.Create(ctx, stored); err != nil {
			return err
		}
		o.text.line("Member", printable(members[0].Nickname)+" #"+members[0].Tag())
		o.text.line("Code", fmt.Sprintf("%s (it and the link work once, for %.0f minutes)", link.Code, model.SignInLinkLifetime.Minutes()))
		o.offer(link.URL)
		return nil
	}
}

func showPassphrase(renew bool) operation {
	return func(ctx context.Context, o operator) error {
		links, err := o.links(ctx)
		if err != nil {
			return err
		}
		passphrase, err := account.StoredPassphrase(ctx, o.store.Secrets, renew)
		if err != nil {
			return err
		}
		o.text.line("Passphrase", passphrase)
		o.offer(links.Door(passphrase))
		return nil
	}
}

func (o operator) offer(link string) {
	o.text.line("Link", link)
	if server.IsLoopback(link) {
		o.text.line("Phones", "this link opens on this computer only, as the server was last started")
	}
	o.text.qrCode(link)
}

// links start with the public URL that the command is given, or else as the server's would if it were
// started again now: on a home network, with the address that this computer has today.
func (o operator) links(ctx context.Context) (model.Links, error) {
	site, err := o.flags.publicURL()
	if err != nil || site != "" {
		return model.Links{Site: site}, err
	}
	if site, err = o.store.Secrets.Get(ctx, storage.LastAddress); err != nil {
		return model.Links{}, err
	} else if site == "" {
		return model.Links{}, errors.New("this version of Jogak has not served this database yet; start it first")
	}
	if listening, err := netip.ParseAddrPort(site); err == nil {
		site = reachOf(net.TCPAddrFromAddrPort(listening)).site()
	}
	return model.Links{Site: site}, nil
}
