/* The shape of a universe, and its two notations. */
#include "core/edges.h"

#include "core/text.h"

const char *const edges_kind_names[EDGES_KIND_COUNT + 1] = {
    "none", "plane", "cylinder-x", "cylinder-y", "torus", NULL,
};

Edges edges_make(EdgesKind kind, Coordinate width, Coordinate height)
{
    if (kind == EDGES_NONE || (width == 0 && height == 0)) {
        return (Edges){EDGES_NONE, 0, 0};
    }
    return (Edges){kind, width, height};
}

bool edges_equal(const Edges *first, const Edges *second)
{
    return first->kind == second->kind && first->width == second->width &&
           first->height == second->height;
}

bool edges_join_x(const Edges *edges)
{
    return edges->width != 0 && (edges->kind == EDGES_TORUS || edges->kind == EDGES_CYLINDER_X);
}

bool edges_join_y(const Edges *edges)
{
    return edges->height != 0 && (edges->kind == EDGES_TORUS || edges->kind == EDGES_CYLINDER_Y);
}

Rect edges_area(const Edges *edges)
{
    const Coordinate endless = rect_width(&rect_everything);
    return rect_centred(edges->width == 0 ? endless : edges->width,
                        edges->height == 0 ? endless : edges->height);
}

Status edges_parse(Edges *edges, const char *text, Message *message)
{
    for (EdgesKind kind = EDGES_NONE; kind < EDGES_KIND_COUNT; kind++) {
        const char *rest = text;
        Coordinate width = 0;
        Coordinate height = 0;
        if (text_take(&rest, edges_kind_names[kind]) &&
            (kind == EDGES_NONE
                 ? *rest == '\0'
                 : text_take(&rest, ":") && text_parse_dimensions(rest, &width, &height))) {
            *edges = edges_make(kind, width, height);
            return STATUS_OK;
        }
    }
    return message_fail(message, STATUS_INVALID,
                        "edges cannot be '%s': give none, or plane, torus, cylinder-x or "
                        "cylinder-y with a width and a height up to 2^%d, as in torus:80x50",
                        text, COORDINATE_BITS);
}

const char *edges_format(const Edges *edges, char text[EDGES_TEXT_SIZE])
{
    const size_t length = text_format(text, EDGES_TEXT_SIZE, "%s", edges_kind_names[edges->kind]);
    if (edges->kind != EDGES_NONE) {
        text_format(text + length, EDGES_TEXT_SIZE - length,
                    ":%" PRI_COORDINATE "x%" PRI_COORDINATE, edges->width, edges->height);
    }
    return text;
}

static const char *foreign_grid(const char *text)
{
    switch (text_lower(*text)) {
    case 'k':
        return "a Klein bottle";
    case 'c':
        return "a cross-surface";
    case 's':
        return "a sphere";
    case 't':
        return strchr(text, '+') != NULL || strchr(text, '-') != NULL ? "a shifted torus" : NULL;
    default:
        return NULL;
    }
}

static bool take_size(const char **text, Coordinate *size)
{
    *text = text_skip_blanks(*text);
    if (!text_is_digit(**text) || !text_take_coordinate(text, size)) {
        return false;
    }
    *text = text_skip_blanks(*text);
    return true;
}

Status edges_parse_grid(Edges *edges, const char *text, Message *message)
{
    const char *rest = text_skip_blanks(text);
    const char *foreign = foreign_grid(rest);
    if (foreign != NULL) {
        return message_fail(message, STATUS_UNSUPPORTED,
                            "the grid ':%s' is %s, which is not supported; use :P or :T", text,
                            foreign);
    }
    const bool torus = text_take(&rest, "t");
    Coordinate width = 0;
    if ((torus || text_take(&rest, "p")) && take_size(&rest, &width)) {
        Coordinate height = width;
        if ((!text_take(&rest, ",") || take_size(&rest, &height)) && *rest == '\0') {
            *edges = edges_make(torus ? EDGES_TORUS : EDGES_PLANE, width, height);
            return STATUS_OK;
        }
    }
    return message_fail(message, STATUS_INVALID,
                        "':%s' is not a grid; give :P80,50 or :T80,50, with sizes up to 2^%d", text,
                        COORDINATE_BITS);
}

bool edges_format_grid(const Edges *edges, char text[EDGES_TEXT_SIZE])
{
    const bool joined = edges_join_x(edges) || edges_join_y(edges);
    const Coordinate width = joined && !edges_join_x(edges) ? 0 : edges->width;
    const Coordinate height = joined && !edges_join_y(edges) ? 0 : edges->height;
    text[0] = '\0';
    if (edges->kind != EDGES_NONE) {
        text_format(text, EDGES_TEXT_SIZE, ":%c%" PRI_COORDINATE ",%" PRI_COORDINATE,
                    joined ? 'T' : 'P', width, height);
    }
    return width == edges->width && height == edges->height;
}
