"""A closed table leaves nothing that could mislead the next one."""

import gc

import shiboken6
from PySide6.QtCore import QObject

from blackjack_mania.testing import open_table
from tests.ui.helpers import backend


def addresses_of_meta_objects():
    with open_table() as table:
        models = backend(table).findChildren(QObject)
        own = [model for model in models if "__METAOBJECT__" in vars(model)]
        return [shiboken6.getCppPointer(model.metaObject())[0] for model in own]


def test_no_meta_object_takes_the_address_of_an_earlier_one(qapp):
    seen = []
    for _ in range(15):  # Freed ones were seen again within a dozen tables.
        seen += addresses_of_meta_objects()
        gc.collect()
    assert len(set(seen)) == len(seen) > 0
