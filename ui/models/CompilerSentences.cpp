#include "ui/models/CompilerSentences.h"

#include "ui/models/ObjectDiagram.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

QString CompilerSentences::nameOfTier(int tier) {
    if (tier == 0) return tr("Interpreted");
    return (tier == 4 ? tr("Optimized (tier %1)") : tr("Compiled (tier %1)")).arg(tier);
}

QString CompilerSentences::kindOf(const experiment::FrameView& frame) {
    if (frame.tier == 0) return {};
    return frame.isInlined ? tr("inlined") : tr("compiled, tier %1").arg(frame.tier);
}

QString CompilerSentences::textOf(const experiment::ValueView& value) {
    const QString text = QString::fromStdString(value.text);
    if (value.isDead) return tr("never read again");
    return value.isReplaced ? tr("%1, no heap").arg(ObjectDiagram::typeOf(value.text)) : text;
}

QString CompilerSentences::whenAsked(const experiment::MethodView::Code& code) {
    if (code.isQueued) return tr("being compiled");
    if (code.turns > code.calls && code.calls < 100) return tr("after %1 loop turns").arg(formatCount(code.turns));
    return code.calls == 1 ? tr("at the first call") : tr("after %1 calls").arg(formatCount(code.calls));
}

QString CompilerSentences::nameOf(const experiment::MethodView::Allocation& allocation) {
    const QString file = QString::fromStdString(allocation.position.file);
    const QString type =
        allocation.type.find("$$Lambda") != std::string::npos ? tr("lambda") : ObjectDiagram::typeOf(allocation.type);
    if (file.startsWith("java/") || file.startsWith("jvmlab/"))
        return tr("new %1, in the library’s %2()").arg(type, QString::fromStdString(allocation.position.method));
    return tr("new %1, line %2").arg(type).arg(allocation.position.line);
}

QString CompilerSentences::fateOf(const experiment::MethodView::Allocation& allocation) {
    if (allocation.escape != telemetry::Escape::None) return tr("In the heap: %1").arg(whyItEscapes(allocation));
    return allocation.leavesArray ? tr("Only its array is in the heap: the builder never leaves this code")
                                  : tr("No heap: it never leaves this code, so only its fields are kept");
}

QString CompilerSentences::whyItEscapes(const experiment::MethodView::Allocation& allocation) {
    using enum telemetry::Escape;
    const QString where = QString::fromStdString(allocation.escapePosition.method);
    const QString callee =
        allocation.callee.empty() ? tr("a method") : QString::fromStdString(allocation.callee) + "()";
    switch (allocation.escape) {
        case None: break;
        case AnalysisOff: return tr("escape analysis is turned off");
        case ReplacementOff: return tr("it does not escape, but EliminateAllocations is turned off");
        case LocksStay: return tr("it is locked, and EliminateLocks is turned off");
        case Special: return tr("the collector must know of a reference, or of an object with a finalizer");
        case StoredInStatic: return tr("%1() stores it in a static field").arg(where);
        case StoredInObject: return tr("an object of the heap holds it");
        case Returned: return tr("%1() returns it").arg(where);
        case Thrown: return tr("%1() throws it").arg(where);
        case Merged: return tr("a variable in %1() holds either it or something else").arg(where);
        case Nested: return tr("another new object holds it, which this JDK cannot follow");
        case Compared: return tr("%1() compares this box with ==").arg(where);
        case VariableLength: return tr("its length is not a constant");
        case TooLong: return tr("the array is too long to keep as separate values");
        case VariableIndex: return tr("%1() uses an index that is not a constant").arg(where);
        case Caught: return tr("an object of this method was seen to escape");
        case CalleeNative: return tr("it is passed to %1, which is native").arg(callee);
        case CalleeTooLarge: return tr("it is passed to %1, which is too large to inline").arg(callee);
        case CalleeTooDeep: return tr("it is passed to %1, which lies too deep to inline").arg(callee);
        case CalleeUnknown: return tr("it is passed to %1, which had not yet run there").arg(callee);
        case CalleeVaries: return tr("it is passed to %1, which is called on too many classes to inline").arg(callee);
        case CalleeForbidden: return tr("it is passed to %1, which the flags keep from being inlined").arg(callee);
    }
    return {};
}

}  // namespace jvmlab::ui
