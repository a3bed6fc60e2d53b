"""A quick way to make a frozen attrs instance, whose constructor makes a call for each field."""


def draft_of(kind: type) -> type:
    """A class with the same fields, not frozen. Set them all, then set `__class__` to `kind`."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type("Draft", (kind,), {"__slots__": (), **plain})
