package store

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// A picture is stored once, under the digest of its bytes, however many designs and revisions use it. The schema's
// triggers remove it with the last of them.

// ErrNoPicture means that the library has no picture with a digest.
var ErrNoPicture = errors.New("the library has no such picture")

// PictureDigest returns the name under which the library stores a picture.
func PictureDigest(picture []byte) string { return fmt.Sprintf("%x", sha256.Sum256(picture)) }

// Picture returns the bytes of a stored picture.
func (l *Library) Picture(digest string) ([]byte, error) {
	var picture []byte
	err := l.db.QueryRow(`SELECT data FROM pictures WHERE digest = ?`, digest).Scan(&picture)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoPicture
	}
	return picture, explain(err)
}

// SetPictures makes these the pictures that a design uses. Its revisions keep the ones that they were kept with.
func (l *Library) SetPictures(designID int64, pictures ...[]byte) error {
	return l.write(func(tx *sql.Tx) error { return setPictures(tx, designID, pictures) })
}

func setPictures(tx *sql.Tx, designID int64, pictures [][]byte) error {
	unused, err := rowsOf(tx, func(row *sql.Rows, digest *string) error { return row.Scan(digest) },
		`SELECT digest FROM design_pictures WHERE design_id = ?`, designID)
	if err != nil {
		return err
	}
	for _, picture := range pictures {
		if len(picture) == 0 {
			return errors.New("the picture is empty")
		}
		digest := PictureDigest(picture)
		unused = slices.DeleteFunc(unused, func(other string) bool { return other == digest })
		_, err = tx.Exec(`INSERT OR IGNORE INTO pictures VALUES (?, ?)`, digest, picture)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT OR IGNORE INTO design_pictures VALUES (?, ?)`, designID, digest)
		if err != nil {
			return err
		}
	}
	for _, digest := range unused {
		_, err = tx.Exec(`DELETE FROM design_pictures WHERE design_id = ? AND digest = ?`, designID, digest)
		if err != nil {
			return err
		}
	}
	return nil
}

// keepPictures gives a new revision the pictures that its design uses.
func keepPictures(tx *sql.Tx, designID, revisionID int64) error {
	_, err := tx.Exec(`INSERT INTO revision_pictures SELECT ?, digest FROM design_pictures WHERE design_id = ?`,
		revisionID, designID)
	return err
}
