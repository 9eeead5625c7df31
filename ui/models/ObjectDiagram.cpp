#include "ui/models/ObjectDiagram.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

#include "ui/models/Sentences.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {
namespace {

using experiment::ObjectView;
using experiment::ValueView;

constexpr int titleHeight = 21;
constexpr int memberHeight = 18;
constexpr int leastNodeWidth = 132;
constexpr int columnGap = 34;
constexpr int rowGap = 8;
constexpr std::size_t framesOfThread = 6;

QString withoutPackage(const std::string& name) {
    return QString::fromStdString(name).section('.', -1);
}

QString quotedText(const ObjectView& string) {
    return '"' + QString::fromStdString(string.text) + '"';
}

void addRows(ObjectDiagram::Node& node, const std::vector<ValueView>& values, const QString& unnamed) {
    for (const ValueView& value : values) {
        if (value.type.empty()) continue;
        node.rows.push_back({value.name.empty() ? unnamed.arg(value.slot) : QString::fromStdString(value.name),
                             QString::fromStdString(value.text), value.object});
    }
}

}  // namespace

QString ObjectDiagram::nameOf(const ObjectView& object) {
    // A nested class goes by its own name, if it has one.
    static const QRegularExpression outerClasses(R"(^.*[^$]\$(?=\p{L}))");
    return withoutPackage(object.type).remove(outerClasses) + " #" + QString::number(object.id.serial);
}

ObjectDiagram::ObjectDiagram(const experiment::Snapshot& snapshot, const std::set<experiment::ObjectId>& opened,
                             const Theme& theme, double width)
    : theme_(theme) {
    if (!snapshot.objects) return;
    addRoots(snapshot, *snapshot.objects);
    const double rootWidth = std::clamp<double>(width * 0.24, theme.px(130), theme.px(240));
    for (Node& root : nodes_) {
        root.rect = {0, height_, rootWidth, heightOf(root)};
        height_ = root.rect.bottom() + theme.px(rowGap);
    }
    for (const ObjectView& object : snapshot.objects->objects) {
        places_[object.id] = nodes_.size();
        nodes_.push_back(nodeFor(object, opened.contains(object.id)));
    }
    const double left = rootWidth + theme.px(columnGap);
    placeObjects({left, 0, width - left, 0});
}

void ObjectDiagram::addRoots(const experiment::Snapshot& snapshot, const experiment::ObjectGraph& graph) {
    for (const experiment::ThreadView& thread : snapshot.threads.value_or(std::vector<experiment::ThreadView>())) {
        std::size_t shown = 0;
        for (const experiment::FrameView& frame : thread.frames) {
            if (!thread.isDrawnAsRoot(frame) || (++shown > framesOfThread && frame.depth > 1)) continue;
            Node& node = nodes_.emplace_back(
                Node{QString::fromStdString(frame.position.method) + "()",
                     thread.id == ThreadId::Main ? tr("frame") : QString::fromStdString(thread.name)});
            addRows(node, frame.locals, tr("slot %1"));
            addRows(node, frame.operands, tr("operand %1"));
        }
    }
    for (const experiment::StaticsView& statics : graph.statics) {
        addRows(nodes_.emplace_back(Node{withoutPackage(statics.className), tr("statics"), Area::Metaspace}),
                statics.fields, "%1");
    }
    Node table{.title = tr("String table"), .note = tr("weak"), .area = Area::StringTable, .weak = true};
    for (const ObjectView& object : graph.objects) {
        if (object.interned) table.rows.push_back({quotedText(object), {}, object.id});
    }
    if (!table.rows.empty()) nodes_.push_back(std::move(table));
}

ObjectDiagram::Node ObjectDiagram::nodeFor(const ObjectView& object, bool opened) {
    using Kind = ObjectView::Kind;
    Node node{
        nameOf(object), object.reachable ? formatSize(object.size) : tr("garbage"), areaOf(object.area), {}, &object};
    const bool holdsPrimitives =
        object.kind == Kind::Array && std::ranges::none_of(object.members, [](const ValueView& value) {
            return value.object || value.text == "null";
        });
    node.opens = opened || object.foldedMembers > 0 || object.kind == Kind::String || object.kind == Kind::Collection ||
                 object.kind == Kind::Map;
    if (holdsPrimitives && !opened) {
        QStringList elements;
        for (const ValueView& element : object.members) elements << QString::fromStdString(element.text);
        if (object.foldedMembers > 0) elements << "…";
        if (!elements.isEmpty()) node.rows.push_back({elements.join(' ')});
        return node;
    }
    addRows(node, object.members, "[%1]");
    if (object.kind == Kind::String) {
        if (!opened) std::erase_if(node.rows, [](const Row& row) { return !row.target; });
        // A closed string is one row: its text, and the arrow to its array.
        if (!opened && node.rows.size() == 1) {
            node.rows.front().name = quotedText(object);
            node.rows.front().text.clear();
        } else {
            node.rows.insert(node.rows.begin(), {quotedText(object)});
        }
    }
    if (object.foldedMembers > 0) node.rows.push_back({tr("… %1 more").arg(formatCount(object.foldedMembers))});
    return node;
}

double ObjectDiagram::heightOf(const Node& node) const {
    return theme_.px(titleHeight) + static_cast<double>(node.rows.size()) * theme_.px(memberHeight) +
           (node.rows.empty() ? 0 : 2);
}

QRectF ObjectDiagram::rowRect(const Node& node, std::size_t row) const {
    const double height = theme_.px(memberHeight);
    return {node.rect.left(), node.rect.top() + theme_.px(titleHeight) + static_cast<double>(row) * height,
            node.rect.width(), height};
}

const ObjectDiagram::Node* ObjectDiagram::nodeOf(experiment::ObjectId object) const {
    const auto found = places_.find(object);
    return found == places_.end() ? nullptr : &nodes_[found->second];
}

void ObjectDiagram::placeObjects(const QRectF& area) {
    const double margin = theme_.px(12);
    const double gap = theme_.px(columnGap);
    const double room = area.width() - 3 * margin + gap;
    const int columns = std::max(1, static_cast<int>(room / (theme_.px(leastNodeWidth) + gap)));
    const double pitch = std::min<double>(room / columns, theme_.px(250));

    // The nodes come breadth first, so the first to name an object is its parent.
    std::map<const Node*, const Node*> parents;
    std::map<const Node*, int> depths;
    for (const Node& node : nodes_) {
        const int depth = node.object ? depths.try_emplace(&node, 0).first->second : -1;
        for (const Row& row : node.rows) {
            const Node* child = node.weak ? nullptr : nodeOf(row.target);
            if (child && depths.try_emplace(child, depth + 1).second) parents[child] = &node;
        }
    }
    double top = 0;
    using enum telemetry::Area;
    for (const telemetry::Area place : {Eden, Survivor, Old, Humongous, PermGen, Heap, None}) {
        std::vector<double> bottoms(columns, top + theme_.px(24));
        bool any = false;
        for (Node& node : nodes_) {
            if (!node.object || node.object->area != place) continue;
            const Node* parent = parents[&node];
            const bool besideParent = parent && parent->object && parent->object->area == place;
            const bool alone = !parent && !node.object->reachable &&
                               std::ranges::none_of(node.rows, [](const Row& row) { return bool(row.target); });
            const int column = alone ? static_cast<int>(std::ranges::min_element(bottoms) - bottoms.begin())
                                     : std::min(depths[&node], columns - 1);
            uncrowded_ = uncrowded_ && depths[&node] < columns;
            const double y = std::max(bottoms[column], besideParent && column > 0 ? parent->rect.top() : 0);
            node.rect = {area.left() + margin + column * pitch, y, pitch - gap, heightOf(node)};
            bottoms[column] = node.rect.bottom() + theme_.px(rowGap);
            any = true;
        }
        if (!any) continue;
        bands_.push_back({place, {area.left(), top, area.width(), std::ranges::max(bottoms) - top}});
        top = bands_.back().rect.bottom() + theme_.px(rowGap);
    }
    height_ = std::max(height_, top) - theme_.px(rowGap);
}

}  // namespace jvmlab::ui
