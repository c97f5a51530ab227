"""Whatever a household does, in whatever order, each record holds what that person played."""

import random

import pytest

from tests.page.household import Device, two_devices

STEPS = 30
LEAVE_RATINGS = [
    *[Device.add, Device.rename, Device.export] * 2,
    *[Device.remove, Device.edit, Device.edit_while_full],
]
MAY_END_A_MATCH = [
    *[Device.begin, Device.import_] * 3,
    *[Device.finish, Device.play_while_full] * 2,
    *[Device.play, Device.second_tab],
]


@pytest.mark.parametrize("seed", range(4))
def test_the_page_agrees_with_a_plain_model(fake, seed):
    chance = random.Random(seed)
    devices = two_devices(fake, chance)
    for _ in range(STEPS):
        device, step = chance.choice(devices), chance.choice(LEAVE_RATINGS + MAY_END_A_MATCH)
        print(f"device {devices.index(device)}: {step.__name__}")  # shown if it fails
        step(device)
        device.check(may_change_ratings=step in MAY_END_A_MATCH)
