"""build-aux/make-deb, on the build at hand."""

import getpass
import os
import shutil
import unittest

from installation import PrefixChecks, temporary_folder
from scratch import BUILD, SOURCE, ScratchCase, output_of, run

SCRIPT = "build-aux/make-deb"
ADDRESS = f"{getpass.getuser()}@localhost"


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "there is no dpkg-dev")
class Package(PrefixChecks, ScratchCase):
    @classmethod
    def setUpClass(cls):
        folder = temporary_folder()
        environment = dict(os.environ, DEBFULLNAME="A test", DEBEMAIL=ADDRESS,
                           DPKG_DEB_COMPRESSOR_TYPE="none")
        cls.package = output_of(SOURCE / SCRIPT, "--build", BUILD, "my packages", cwd=folder,
                                env=environment).strip()
        output_of("dpkg-deb", "--raw-extract", cls.package, folder / "unpacked")
        cls.prefix = folder / "unpacked/usr"

    def field(self, name):
        return output_of("dpkg-deb", "--field", self.package, name).strip()

    def test_names_its_version_and_maintainer(self):
        self.assertEqual(self.hitloom("--version"), f"hitloom {self.field('Version')}\n")
        self.assertEqual(self.field("Maintainer"), f"A test <{ADDRESS}>")

    def test_depends_on_what_it_links_and_loads(self):
        for name in ("libc6 (>=", "libgtk-4-1 (>=", "libadwaita-1-0", "libstb0", "librsvg2-common"):
            self.assertIn(name, self.field("Depends"))

    def test_files_are_roots_and_match_their_sums(self):
        lines = output_of("dpkg-deb", "--contents", self.package).splitlines()
        self.assertEqual({line.split()[1] for line in lines}, {"root/root"})
        output_of("md5sum", "--check", "DEBIAN/md5sums", cwd=self.prefix.parent)

    def test_pkg_config_points_at_usr(self):
        [description] = self.prefix.rglob("hitloom.pc")
        self.assertIn("prefix=/usr", description.read_text().splitlines())

    def test_asks_for_a_maintainer(self):
        self.copy_from_project(SCRIPT, "build-aux/common.sh")
        result = run(self.checkout / SCRIPT, env={"PATH": os.environ["PATH"], "HOME": self.folder,
                                                  "GIT_CONFIG_NOSYSTEM": "1"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("Set DEBFULLNAME and DEBEMAIL", result.stderr)


if __name__ == "__main__":
    unittest.main()
