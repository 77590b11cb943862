"""Says the engine's own sentences in another language, so that no search is run again only for its words."""

from typing import TypedDict

from chouine.protocol.request import Request, require_object
from chouine.text.deadline import check_time
from chouine.text.languages import _, said_again
from chouine.text.values import wrong_type


class Translation(TypedDict):
    """The sentences, in the language of the request. What is not among the `messages` is left as it was."""

    texts: list[str]


def translate(request: Request) -> Translation:
    """Sentences of an earlier result, such as a review's reasons, in the language of `lang`."""
    texts, recipes = request.entries("texts") or (), require_object(request.fields["messages"], "messages")
    names = require_object(request.fields.get("renamed") or {}, "renamed")
    if not all(isinstance(text, str) for text in texts):
        raise wrong_type(texts, _("a list of sentences"), "texts")
    if not all(isinstance(name, str) for name in names.values()):
        raise wrong_type(names, _("an object that gives each player's new name"), "renamed")
    said = {}
    try:
        for text in {*texts} & recipes.keys():
            check_time()
            said[text] = said_again(recipes[text], names)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise wrong_type(recipes, _("the messages of a result"), "messages") from None
    return {"texts": [said.get(text, text) for text in texts]}
