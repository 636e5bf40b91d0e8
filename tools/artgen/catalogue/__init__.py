"""Every subject the generator bakes, and how to make its clips."""

from tools.artgen.catalogue import monsters, people, realm, scenery

SUBJECTS = people.SUBJECTS | monsters.SUBJECTS | scenery.SUBJECTS | realm.SUBJECTS
