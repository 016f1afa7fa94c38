package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A target is a file to be saved. It is replaced whole or not at all: the data goes
// to a new file beside it, which then takes its name.
type target struct {
	path string      // with links followed
	old  fs.FileInfo // nil if there is no file yet
}

// newTarget refuses a path that cannot be written, and changes nothing there.
func newTarget(path string) (target, error) {
	t := target{path: followLinks(path)}
	var err error
	if t.old, err = os.Stat(t.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return t, err
	}
	if t.isStream() {
		return t, nil
	}
	if t.old != nil {
		old, err := os.OpenFile(t.path, os.O_WRONLY, 0)
		if err != nil {
			return t, err
		}
		_ = old.Close() // nothing was written
	}
	writing.Lock()
	defer writing.Unlock()
	trial, err := t.createBeside()
	if err != nil {
		return t, err
	}
	return t, errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// followLinks follows a link even to a file that does not exist yet. A loop of links is left for os.Stat to refuse.
func followLinks(path string) string {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if next, err := os.Readlink(path); err == nil && filepath.IsAbs(next) {
			return followLinks(next)
		} else if err == nil {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path))         // it holds the link
			return followLinks(folder + string(filepath.Separator) + next) // Join would take ".." without looking at the disk
		}
	}
	if followed, err := filepath.EvalSymlinks(path); err == nil {
		return followed
	}
	return path
}

// isStream reports whether the target is a pipe or a device, which holds nothing to lose.
func (t target) isStream() bool { return t.old != nil && !t.old.Mode().IsRegular() && !t.old.IsDir() }

func (t target) createBeside() (*os.File, error) {
	folder, _ := filepath.Split(t.path)
	f, err := os.OpenFile(folder+".farstep-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fmt.Errorf("no file can be made in the folder %s: %w", cmp.Or(folder, "."), errors.Unwrap(err))
	}
	return f, nil
}

func (t target) write(data []byte) error {
	if t.isStream() {
		return os.WriteFile(t.path, data, 0o666)
	}
	writing.Lock()
	defer writing.Unlock()
	f, err := t.createBeside()
	if err != nil {
		return err
	}
	if t.old != nil {
		_ = f.Chmod(t.old.Mode().Perm()) // some file systems have no modes
	}
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), t.path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to report
		return fmt.Errorf("%s is left as it was: %w", t.path, errors.Unwrap(err))
	}
	return nil
}
