// The Objects tab: frames and statics on the left, objects inside their areas, and an arrow for each reference.
#include <algorithm>
#include <cmath>

#include "ui/models/ObjectDiagram.h"
#include "ui/models/Sentences.h"
#include "ui/theme/Format.h"
#include "ui/views/ObjectCard.h"
#include "ui/views/Tabs.h"

namespace jvmlab::ui {
namespace {

class DiagramCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(DiagramCard)

public:
    explicit DiagramCard(Scene& scene) : Card(scene) {
        connect(&scene, &Scene::runChanged, this, [this] {
            opened_.clear();
            limit_ = limitStep;
            scroll_ = 0;
        });
    }

    void addInterest(experiment::Interest& interest) const override {
        interest.objects = true;
        interest.objectLimit = limit_;
        interest.opened = opened_;
    }

    Heading heading() const override {
        const auto& graph = snapshot().objects;
        if (!graph) return {tr("Objects")};
        return {tr("Objects"), formatCount(std::ssize(graph->objects)),
                graph->folded        ? tr("are drawn; the rest are folded")
                : scene().isExport() ? QString()
                                     : tr("click one to see why it is alive")};
    }

protected:
    void paintControls(Canvas& canvas, QRectF& row) override {
        const auto& graph = snapshot().objects;
        if (!graph || !graph->folded || limit_ >= mostObjects) return;
        control(canvas, row, tr("Show more"), false, [this] {
            limit_ += limitStep;
            emit scene().interestChanged();
        });
    }

    void paintBody(Canvas& canvas, QRectF body) override {
        const QRectF track = cutRight(body, canvas.px(5), canvas.px(3));
        canvas.magnify(magnificationFor(body.size()));
        const ObjectDiagram diagram(snapshot(), opened_, canvas.theme(), body.width());
        if (diagram.nodes().empty()) {
            return canvas.notice(body, snapshot().setup
                                           ? tr("The program has no frames now. Step, or go back, to see its objects.")
                                           : tr("A real JVM does not publish its objects."));
        }
        scroll_ = std::clamp(scroll_, 0.0, std::max(0.0, diagram.height() - body.height()));
        if (diagram.height() > body.height()) drawScrollBar(canvas, body, track, diagram.height());
        viewport_ = body;
        offset_ = body.topLeft() - QPointF(0, scroll_);
        canvas.painter().setClipRect(inset(body, -2, -1));
        for (const ObjectDiagram::Band& band : diagram.bands()) drawBand(canvas, band);
        for (const Node& node : diagram.nodes()) {
            if (isDrawn(node)) drawNode(canvas, diagram, node);
        }
        for (const Node& node : diagram.nodes()) drawArrows(canvas, diagram, node);
        canvas.painter().setClipping(false);
    }

private:
    using Node = ObjectDiagram::Node;
    static constexpr std::uint32_t limitStep = 40;
    static constexpr std::uint32_t mostObjects = 400;

    /// A small graph is drawn large, for the back row.
    double magnificationFor(QSizeF room) const {
        for (const double factor : {1.7, 1.4, 1.2}) {
            const ObjectDiagram trial(snapshot(), opened_, {.scale = theme().scale * factor}, room.width());
            if (trial.height() <= room.height() && trial.isUncrowded()) return factor;
        }
        return 1;
    }

    /// An SVG cannot be clipped, so an export has whole nodes only.
    bool isDrawn(const Node& node) const {
        const QRectF rect = node.rect.translated(offset_);
        return scene().isExport() ? rect.bottom() <= viewport_.bottom() : viewport_.intersects(rect);
    }

    void drawScrollBar(Canvas& canvas, const QRectF& body, const QRectF& track, double height) {
        const double scale = track.height() / height;
        canvas.box(track, canvas.ink(Ink::Sunken), {}, 2);
        canvas.box({track.left(), track.top() + scroll_ * scale, track.width(), body.height() * scale},
                   canvas.ink(Ink::Muted), {}, 2);
        const auto scrollBy = [this](double pixels) {
            scroll_ += pixels;
            update();
        };
        canvas.add({.rect = inset(track, -4, 0), .drag = [=](QPointF delta) { scrollBy(delta.y() / scale); }});
        canvas.add({.rect = body,
                    .wheel = [=](QPointF, double steps) { scrollBy(-steps * 60); },
                    .drag = [=](QPointF delta) { scrollBy(-delta.y()); }});
    }

    void drawBand(Canvas& canvas, const ObjectDiagram::Band& band) const {
        const Area area = areaOf(band.area);
        QRectF rect = band.rect.translated(offset_);
        rect.setBottom(std::min(rect.bottom(), viewport_.bottom()));
        if (rect.height() < canvas.px(24)) return;
        canvas.box(rect, blend(theme().tint(area), canvas.ink(Ink::Surface), 0.6), theme().color(area), canvas.px(6));
        canvas.text(inset(cutTop(rect, canvas.px(24)), canvas.px(12), 0), Sentences::nameOf(band.area),
                    {TextRole::Label, theme().color(area)});
    }

    void drawNode(Canvas& canvas, const ObjectDiagram& diagram, const Node& node) {
        const QRectF rect = node.rect.translated(offset_);
        const bool garbage = node.object && !node.object->reachable;
        const bool selected = node.object && node.object->id == scene().selected();
        QRectF title(rect.topLeft(), diagram.rowRect(node, 0).translated(offset_).topRight());
        canvas.box(rect, canvas.ink(Ink::Surface), {}, canvas.px(4));
        canvas.box(title, garbage ? canvas.ink(Ink::Sunken) : theme().fill(node.area), {}, canvas.px(4));
        canvas.box(selected ? inset(rect, -1, -1) : rect, {},
                   selected ? canvas.ink(Ink::Text) : theme().color(garbage ? Area::Startup : node.area), canvas.px(4),
                   selected ? 3 : 1);
        title = inset(title, canvas.px(5), 0);
        if (node.object) answerClicks(canvas, node, title);
        if (garbage ||
            canvas.widthOf(node.title, TextRole::Label) + canvas.widthOf(node.note) + canvas.px(5) <= title.width()) {
            canvas.text(cutRight(title, canvas.widthOf(node.note), canvas.px(4)), node.note,
                        {.color = canvas.ink(garbage ? Ink::Danger : Ink::Text)});
        }
        const bool whole = canvas.widthOf(node.title, TextRole::Label) <= title.width();
        canvas.text(title, whole ? node.title : node.title.section(" #", 0, 0), {TextRole::Label});
        for (std::size_t at = 0; at < node.rows.size(); ++at) {
            const ObjectDiagram::Row& row = node.rows[at];
            QRectF place = inset(diagram.rowRect(node, at).translated(offset_), canvas.px(5), 0);
            const QString value = diagram.nodeOf(row.target) ? QString() : row.text;
            if (row.target) cutRight(place, canvas.px(10));
            const double nameWidth = std::min(canvas.widthOf(row.name), place.width() / 2);
            canvas.text(cutRight(place, std::min(canvas.widthOf(value), place.width() - nameWidth - canvas.px(6)),
                                 value.isEmpty() ? 0 : canvas.px(6)),
                        value);
            canvas.text(place, row.name);
        }
    }

    void answerClicks(Canvas& canvas, const Node& node, QRectF& title) {
        const experiment::ObjectId id = node.object->id;
        const QRectF rect = node.rect.translated(offset_).intersected(viewport_);
        canvas.toolTip(rect, QString::fromStdString(node.object->type) + '\n' + formatExactSize(node.object->size));
        canvas.onClick(rect, [this, id] { scene().select(scene().selected() == id ? experiment::ObjectId() : id); });
        if (!node.opens || scene().isExport()) return;
        const QRectF button = inset(cutRight(title, canvas.px(15), canvas.px(3)), 0, canvas.px(3));
        if (!viewport_.contains(button)) return;
        canvas.button(button, opened_.contains(id) ? "−" : "+", false, [this, id] {
            if (opened_.erase(id) == 0) opened_.insert(id);
            emit scene().interestChanged();
        });
        canvas.toolTip(button, tr("Open to its real fields, or close again"));
    }

    void drawArrows(Canvas& canvas, const ObjectDiagram& diagram, const Node& node) const {
        for (std::size_t at = 0; at < node.rows.size(); ++at) {
            const experiment::ObjectId target = node.rows[at].target;
            if (!target || (scene().isExport() && !isDrawn(node))) continue;
            const QRectF row = diagram.rowRect(node, at).translated(offset_);
            const Node* to = diagram.nodeOf(target);
            // An arrow to an earlier column leaves by the left edge, and so crosses no text of its own node.
            const bool backward = to && to->rect.right() < node.rect.left();
            const QPointF from(backward ? row.left() : row.right() - canvas.px(8), row.center().y());
            const bool lit = scene().selected() &&
                             (target == scene().selected() || (node.object && node.object->id == scene().selected()));
            const bool dead = node.object && !node.object->reachable;
            const QColor color = lit         ? canvas.ink(Ink::Accent)
                                 : node.weak ? theme().color(Area::StringTable)
                                             : canvas.ink(dead ? Ink::Muted : Ink::Text);
            canvas.dot(from, canvas.px(3), to ? color : canvas.ink(Ink::Surface), to ? QColor() : color);
            if (!to || (!isDrawn(*to) && (scene().isExport() || !isDrawn(node)))) continue;
            const QRectF goal = to->rect.translated(offset_);
            // An arrow that cannot go rightward comes round to its target's right edge.
            const bool forward = goal.left() > row.right();

            const QPointF end(forward ? goal.left() : goal.right(), goal.top() + canvas.px(node.weak ? 15 : 10));
            const QPointF reach(forward || backward ? (end.x() - from.x()) / 2.5 : canvas.px(30), 0);
            canvas.arrow(
                from, end,
                QPen(color, (lit ? 2.5 : 1.4) * canvas.theme().scale, node.weak ? Qt::DashLine : Qt::SolidLine), reach,
                forward || backward ? reach : -reach / 2);
        }
    }

    std::set<experiment::ObjectId> opened_;
    std::uint32_t limit_ = limitStep;
    double scroll_ = 0;
    QRectF viewport_;
    QPointF offset_;
};

class ObjectsView : public View {
public:
    explicit ObjectsView(QWidget* parent) : View(parent) {}

protected:
    void arrange(QRectF area) override {
        if (scene().selected())
            place(object_, cutRight(area, ObjectCard::widthIn(area.width(), scene().theme()), gap()));
        place(diagram_, area);
    }

private:
    Card* diagram_ = add<DiagramCard>("object-diagram");
    Card* object_ = add<ObjectCard>("object");
};

}  // namespace

View* makeObjectsView(QWidget* parent) {
    return new ObjectsView(parent);
}

}  // namespace jvmlab::ui
