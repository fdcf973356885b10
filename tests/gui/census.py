"""The names of all of a window's widgets, asked for many at a time.

Through pyatspi, each widget costs several round trips, and one search most of a second.
"""
import collections
import functools

from gi.repository import Gio, GLib

ACCESSIBLE = 'org.a11y.atspi.Accessible'
CACHE_FIELDS = {'Name': 6, 'Description': 8}

_last_children = {}  # by path


@functools.cache
def _bus():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        'org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus', 'GetAddress', None, None, 0, -1)
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def _cached(root, which):
    """The text and the children of each widget that has been asked about before, in one call.

    Children are None unless they are all there, and as the widget itself last listed them.
    """
    try:
        items = _bus().call_sync(root.app.bus_name, '/org/a11y/atspi/cache', 'org.a11y.atspi.Cache',
                                 'GetItems', None, None, 0, -1).get_child_value(0)
    except GLib.Error:
        return {}
    rows, children = [], collections.defaultdict(list)
    for index in range(items.n_children()):
        field = items.get_child_value(index).get_child_value
        path, parent = (field(each).get_child_value(1).get_string() for each in (0, 2))
        rows.append((path, field(4).get_int32(), field(CACHE_FIELDS[which]).get_string()))
        children[parent].append((field(3).get_int32(), path))

    def trusted(path, count):
        listed = [child for index, child in sorted(children[path]) if index >= 0]
        return listed if len(listed) == count and listed == _last_children.get(path) else None

    return {path: (text, trusted(path, count)) for path, count, text in rows}


def texts(root, which='Name', quick=False):
    """Returns (route, text) for each descendant, in order.

    A route has an index and a path a step. `quick` reads GTK's cache, which misses a widget that
    is first shown in the very place of a hidden one.
    """
    found, pending, cached = [], set(), _cached(root, which) if quick else {}

    def ask(route, path, interface, method, arguments, take):
        def answered(bus, result):
            pending.remove((route, method))
            try:
                take(bus.call_finish(result).unpack()[0])
            except GLib.Error:
                pass  # the widget went away while we looked
        pending.add((route, method))
        _bus().call(root.app.bus_name, path, interface, method, arguments, None, 0, -1, None,
                    answered)

    def take_children(route, path, children):
        _last_children[path] = children
        for index, child in enumerate(children):
            visit(route + ((index, child),), child)

    def visit(route, path):
        text, children = cached.get(path, (None, None))
        if route and text is not None:
            found.append((route, text))
        elif route:
            ask(route, path, 'org.freedesktop.DBus.Properties', 'Get', wanted,
                lambda answer: found.append((route, answer)))
        if children is not None:
            take_children(route, path, children)
        else:
            ask(route, path, ACCESSIBLE, 'GetChildren', None,
                lambda answer: take_children(route, path, [child for _, child in answer]))

    wanted = GLib.Variant('(ss)', (ACCESSIBLE, which))
    visit((), root.path)
    while pending:
        GLib.MainContext.default().iteration(True)
    return sorted(found)


def windows(application):
    """Returns (route, title) for each window.

    Asked for a window by an index that a closing dialog has just given up, GTK raises a critical.
    So they are listed in one call, and never counted and then fetched as pyatspi would.
    """
    def call(path, interface, method, arguments=None):
        return _bus().call_sync(application.app.bus_name, path, interface, method, arguments,
                                None, 0, -1).unpack()[0]

    name = GLib.Variant('(ss)', (ACCESSIBLE, 'Name'))
    return [(((index, path),), call(path, 'org.freedesktop.DBus.Properties', 'Get', name))
            for index, (_, path) in enumerate(call(application.path, ACCESSIBLE, 'GetChildren'))]


def follow(root, route):
    """The pyatspi object at the end of a route."""
    for index, path in route:
        child = root.getChildAtIndex(index)
        if child is not None and child.path != path:  # GTK lists a stack's children without pages
            child = child.getChildAtIndex(0)
        if child is None or child.path != path:
            raise LookupError(path)
        root = child
    return root
