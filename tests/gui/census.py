"""The names of all of a window's widgets, asked for many at a time.

Through pyatspi, each widget costs several round trips, and one search most of a second.
"""
import functools

from gi.repository import Gio, GLib

ACCESSIBLE = 'org.a11y.atspi.Accessible'


@functools.cache
def _bus():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        'org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus', 'GetAddress', None, None, 0, -1)
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def texts(root, which='Name'):
    """Returns (route, text) for each descendant, in order.

    A route has an index and a path a step.
    """
    found, pending = [], set()

    def ask(route, path, interface, method, arguments, take):
        def answered(bus, result):
            pending.remove((route, method))
            try:
                take(route, bus.call_finish(result).unpack()[0])
            except GLib.Error:
                pass  # the widget went away while we looked
        pending.add((route, method))
        _bus().call(root.app.bus_name, path, interface, method, arguments, None, 0, -1, None,
                    answered)

    def take_children(route, children):
        for index, (_, path) in enumerate(children):
            ask(route + ((index, path),), path, ACCESSIBLE, 'GetChildren', None, take_children)
            ask(route + ((index, path),), path, 'org.freedesktop.DBus.Properties', 'Get', wanted,
                lambda place, text: found.append((place, text)))

    wanted = GLib.Variant('(ss)', (ACCESSIBLE, which))
    ask((), root.path, ACCESSIBLE, 'GetChildren', None, take_children)
    while pending:
        GLib.MainContext.default().iteration(True)
    return sorted(found)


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
