import msgspec
import yaml

from semscan import config_file
from tests.paths import ROOT

RELEASED = ROOT / "tests/config-1.yaml"  # the example file of 0.1.0, which sets every key


def test_every_key_of_a_released_configuration_keeps_its_value():
    loaded = msgspec.json.decode(msgspec.json.encode(config_file.load(RELEASED)))
    written = yaml.safe_load(RELEASED.read_bytes())
    written["models"]["multilingual"] = None  # a later key
    assert {key: loaded[key] for key in written} == written
