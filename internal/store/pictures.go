package store

import (
	"database/sql"
	"errors"
	"slices"

	"keepwright/model"
	"keepwright/model/keepfile"
)

// A picture is stored once, under the digest of its bytes, however many designs and revisions use it. Their bodies
// hold only the digest. The schema's triggers remove the picture with the last of them.

var errNoPicture = errors.New("the library has no such picture")

// withPictures reads a stored design whole.
func withPictures(db querier, body []byte) (*model.Design, error) {
	return keepfile.DecodeLinked(body, func(digest string) (*model.Picture, error) {
		var data []byte
		err := db.QueryRow(`SELECT data FROM pictures WHERE digest = ?`, digest).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, errNoPicture
		} else if err != nil {
			return nil, explain(err)
		}
		return model.NewPicture(data)
	})
}

// withoutPictures reads a stored design but for its tracings, which is enough to price it or draw it.
func withoutPictures(_ querier, body []byte) (*model.Design, error) {
	return keepfile.DecodeLinked(body, nil)
}

// encodeUntraced writes a part or a siege's copy of a design. Neither is drawn on, so neither needs a tracing.
func encodeUntraced(d *model.Design) ([]byte, error) {
	if d != nil {
		d = new(*d)
		d.Tracings = nil
	}
	return keepfile.EncodeCompact(d)
}

// setPictures makes the pictures of some tracings the ones that a design uses. Its revisions keep the ones that they
// were kept with.
func setPictures(tx *sql.Tx, designID int64, tracings []model.Tracing) error {
	used, err := rowsOf(tx, func(row *sql.Rows, digest *string) error { return row.Scan(digest) },
		`SELECT digest FROM design_pictures WHERE design_id = ?`, designID)
	if err != nil {
		return err
	}
	for _, t := range tracings {
		if slices.Contains(used, t.Image.Digest()) {
			continue
		}
		if err := addPicture(tx, designID, t.Image); err != nil {
			return err
		}
		used = append(used, t.Image.Digest())
	}
	for _, digest := range used {
		if slices.ContainsFunc(tracings, func(t model.Tracing) bool { return t.Image.Digest() == digest }) {
			continue
		}
		_, err = tx.Exec(`DELETE FROM design_pictures WHERE design_id = ? AND digest = ?`, designID, digest)
		if err != nil {
			return err
		}
	}
	return nil
}

func addPicture(tx *sql.Tx, designID int64, picture *model.Picture) error {
	// Asking first saves handing SQLite megabytes that it would ignore.
	var stored bool
	err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM pictures WHERE digest = ?)`, picture.Digest()).Scan(&stored)
	if err == nil && !stored {
		_, err = tx.Exec(`INSERT INTO pictures VALUES (?, ?)`, picture.Digest(), picture.Bytes())
	}
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO design_pictures VALUES (?, ?)`, designID, picture.Digest())
	return err
}

// keepPictures gives a new revision the pictures that its design uses.
func keepPictures(tx *sql.Tx, designID, revisionID int64) error {
	_, err := tx.Exec(`INSERT INTO revision_pictures SELECT ?, digest FROM design_pictures WHERE design_id = ?`,
		revisionID, designID)
	return err
}
