"""The conformance kit, for the many tests that need not pay for a second process."""

from unittest import mock

from boardkit.testing import assert_conforms


def assert_conforms_here(pack, **settings):
    with mock.patch("boardkit.testing.probes.play_openings_in_subprocess", return_value=None):
        assert_conforms(pack, **settings)
