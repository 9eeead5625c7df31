// The layout of the Objects diagram: roots in a column on the left, and each object in the band of the area where it
// lives, one column further right than whatever first leads to it. It is plain geometry, and draws nothing.
#pragma once

#include <QCoreApplication>
#include <QRectF>
#include <QString>
#include <map>
#include <set>
#include <vector>

#include "experiment/Snapshot.h"
#include "ui/theme/Theme.h"

namespace jvmlab::ui {

class ObjectDiagram {
    Q_DECLARE_TR_FUNCTIONS(ObjectDiagram)

public:
    struct Row {
        QString name;
        QString text;
        experiment::ObjectId target;
    };

    /// A frame, a class's statics, the string table, or an object.
    struct Node {
        QString title;
        QString note;
        Area area = Area::Stack;
        std::vector<Row> rows;
        /// Null for a root.
        const experiment::ObjectView* object = nullptr;
        /// The string table does not keep its strings alive.
        bool weak = false;
        bool opens = false;
        QRectF rect;
    };

    struct Band {
        telemetry::Area area = telemetry::Area::None;
        QRectF rect;
    };

    /// It refers to `snapshot`. The origin is at the top left, and it is as tall as it needs to be.
    ObjectDiagram(const experiment::Snapshot& snapshot, const std::set<experiment::ObjectId>& opened,
                  const Theme& theme, double width);

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Band>& bands() const { return bands_; }
    double height() const { return height_; }
    /// Whether each step from a root has a column of its own.
    bool isUncrowded() const { return uncrowded_; }
    /// Null for an object that is folded away.
    const Node* nodeOf(experiment::ObjectId object) const;
    QRectF rowRect(const Node& node, std::size_t row) const;

    /// "String #41": the number tells equal objects apart.
    static QString nameOf(const experiment::ObjectView& object);

private:
    void addRoots(const experiment::Snapshot& snapshot, const experiment::ObjectGraph& graph);
    static Node nodeFor(const experiment::ObjectView& object, bool opened);
    double heightOf(const Node& node) const;
    void placeObjects(const QRectF& area);

    Theme theme_;
    std::vector<Node> nodes_;
    std::map<experiment::ObjectId, std::size_t> places_;
    std::vector<Band> bands_;
    double height_ = 0;
    bool uncrowded_ = true;
};

}  // namespace jvmlab::ui
