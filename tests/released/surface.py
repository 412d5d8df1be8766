"""Describes what programs can rely on, as plain data: names, commands and routes.

It runs against a release, to pin it, and against today's code, to compare. Each description is a
flat mapping from the name of one thing to the facts about it.
"""

import argparse
import dis
import enum
import inspect
from importlib import import_module
from pathlib import Path

import typer

import konigsberg
from konigsberg.cli import main, program, solve
from konigsberg.server import create_app

_PROTOCOLS = {"__call__", "__contains__", "__enter__", "__getitem__", "__iter__", "__len__"}
_PROTOCOLS |= {"_repr_svg_", "_repr_html_"}


def public_modules():
    root = Path(konigsberg.__file__).parent
    files = (file for file in root.rglob("*.py") if b"\n__all__" in file.read_bytes())
    parts = (file.relative_to(root.parent).with_suffix("").parts for file in files)
    return sorted(".".join(each).removesuffix(".__init__") for each in parts)


def names(module_name):
    module = import_module(module_name)
    facts = {module_name: {}}
    for name in module.__all__:
        thing, path = getattr(module, name), f"{module_name}.{name}"
        if inspect.isclass(thing):
            facts |= _class(path, thing)
        elif inspect.isroutine(thing):
            facts[path] = _signature(thing)
        else:
            facts[path] = {"value": thing} if isinstance(thing, int) else {}
    return facts


def _class(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("konigsberg")]
    bases = [base for base in cls.__mro__[1:-1] if base.__module__ in ("builtins", "enum")]
    bases += [base for base in ours[1:] if issubclass(base, Exception)]
    facts = {path: {"bases": sorted(base.__name__ for base in bases)}}
    if cls.__hash__ and cls.__hash__ is not object.__hash__:
        facts[f"{path}.__hash__"] = {}
    if issubclass(cls, enum.Enum):
        facts |= {f"{path}.{name}": {"value": it.value} for name, it in cls.__members__.items()}
    elif any({"__init__", "__new__"} & set(vars(base)) for base in ours):
        facts[path] |= _signature(cls)
    for name in sorted({name for base in ours for name in _attributes(base)}):
        member = getattr(cls, name, None)
        if name in _PROTOCOLS or not name.startswith("_"):
            fact = (
                _signature(member) if inspect.isfunction(member) or inspect.ismethod(member) else {}
            )
            if name == "code" and isinstance(member, str):
                fact = {"value": member}
            facts.setdefault(f"{path}.{name}", fact)
    return facts


def _attributes(cls):
    """Those of the class, and those that its constructor gives to an instance."""
    constructor = vars(cls).get("__init__")
    steps = dis.get_instructions(constructor) if inspect.isfunction(constructor) else ()
    stored = [step.argval for step in steps if step.opname == "STORE_ATTR"]
    return [*vars(cls), *inspect.get_annotations(cls), *stored]


def _signature(function):
    parameters = {}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            parameters["*" if each.kind is each.VAR_POSITIONAL else "**"] = {}
            continue
        fact = {} if each.kind is each.KEYWORD_ONLY else {"place": place}
        fact |= {"required": True} if each.default is each.empty else _default(each.default)
        parameters[f"#{place}" if each.kind is each.POSITIONAL_ONLY else each.name] = fact
    return {"parameters": parameters}


def _default(value):
    if value is None or isinstance(value, int | float | str):
        return {"default": value}
    text = str(value)
    return {"default": "an object" if " at 0x" in text else text}


def commands():
    app = program.build(main.COMMANDS) if hasattr(main, "COMMANDS") else program.build()
    facts = _command("konigsberg", typer.main.get_command(app))
    if hasattr(solve, "_parser"):  # Release 0.1.0 declared this one with argparse.
        facts["konigsberg solve"] = {"parameters": dict(_argparse_flags(solve._parser()))}
    return facts


def _command(path, command):
    parameters, place = {}, 0
    for each in command.params:
        fact = {"required": True} if each.required else _default(each.default)
        fact |= {key: getattr(each, key, None) for key in ("min", "max")}
        if choices := each.type_descriptor.choices:
            fact["choices"] = [str(getattr(choice, "value", choice)) for choice in choices]
        if each.param_type_name == "argument":
            parameters[f"#{place}"] = fact
            place += 1
        else:
            fact |= {"switch": each.is_flag, "repeats": each.multiple, "variable": each.envvar}
            parameters |= dict.fromkeys([*each.opts, *each.secondary_opts], fact)
    facts = {path: {"parameters": parameters}}
    for name, inner in getattr(command, "commands", {}).items():
        facts |= _command(f"{path} {name}", inner)
    return facts


def _argparse_flags(parser):
    for action in parser._actions:
        if action.default is not argparse.SUPPRESS:
            switch = {"switch": action.nargs == 0} if action.option_strings else {}
            for name in action.option_strings or ["#0"]:
                yield name, _default(action.default) | switch


def routes():
    api = create_app().openapi()

    def fields(schema, path, seen=()):
        """The schema itself and each field in it, by a dotted path."""
        if reference := schema.get("$ref"):
            if reference not in seen:
                target = api["components"]["schemas"][reference.rpartition("/")[2]]
                yield from fields(target | schema | {"$ref": None}, path, (*seen, reference))
            return
        options = [each for each in schema.get("anyOf", ()) if each.get("type") != "null"]
        if options:
            yield from fields(schema | {"anyOf": ()} | options[0], path, seen)
            return
        fact = {"min": schema.get("minimum"), "max": schema.get("maximum")}
        fact |= {"choices": schema["enum"]} if "enum" in schema else {}
        yield path, fact | {key: schema[key] for key in ("type", "default") if key in schema}
        for name, inner in schema.get("properties", {}).items():
            for inner_path, fact in fields(inner, f"{path}.{name}", seen):
                needed = inner_path == f"{path}.{name}" and name in schema.get("required", ())
                yield inner_path, fact | ({"required": True} if needed else {})
        for inner in (schema.get("items"), schema.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from fields(inner, f"{path}[]", seen)

    def json_fields(part, path):
        schema = part.get("content", {}).get("application/json", {}).get("schema")
        return dict(fields(schema, path)) if schema else {}

    facts = {}
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            parameters = json_fields(route.get("requestBody", {}), "body")
            for each in route.get("parameters", ()):
                parameters |= dict(fields(each["schema"], each["name"]))
                parameters[each["name"]] |= {"required": True} if each["required"] else {}
            answers = {
                field: {"type": fact.get("type")}
                for status, answer in route["responses"].items()
                if status.startswith("2")
                for field, fact in json_fields(answer, status).items()
            }
            facts[f"{method.upper()} {path}"] = {"parameters": parameters, "answer": answers}
    return facts
