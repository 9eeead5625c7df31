// Something that happened in the JVM, as a kind and its figures. The window makes the sentence, in the user's language.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/Bytes.h"
#include "base/VirtualTime.h"
#include "telemetry/Area.h"

namespace jvmlab::telemetry {

struct Collection;

/// A point in a run. It counts instructions, thread switches and jumps of the clock. A run can be rewound to any
/// moment.
using Moment = std::uint64_t;

enum class EventKind : std::uint8_t {
    None,
    Start,             ///< The JVM has started, and main is next.
    BeforeAllocation,  ///< The Before kinds only ask for a sample; a History does not list them.
    Allocation,        ///< A large one: `bytes`, `area`, `subject` is the type.
    BeforeCollection,
    Collection,         ///< `collection`.
    Phase,              ///< A concurrent `phase`, or a stall, has ended.
    ExplicitGcIgnored,  ///< `subject` is the collector, if it is that which ignores the call and not a flag.
    DirectAllocation,   ///< `bytes`.
    BeforeFree,
    DirectFree,         ///< `bytes`.
    DirectRetry,        ///< `bytes` did not fit, and the thread sleeps `count` milliseconds.
    UnsafeAllocation,   ///< `bytes`.
    UnsafeFree,         ///< `bytes`.
    ClassLoad,          ///< Of the program's own classes: `subject`.
    ClassUnload,        ///< `subject`, or `count` classes.
    StringTableResize,  ///< To `count` buckets.
    CodeCacheFull,      ///< The compiler has stopped. `subject` is the segment, which has `bytes`.
    OutOfMemory,        ///< `area`, `subject` is HotSpot's message, `bytes` were asked for.
                        ///< In native memory, `count` is the size of the machine's.
    StackOverflow,      ///< At a depth of `count` frames.
    Killed,             ///< The process had `bytes` resident, and its container allows `count`.
    Deadlock,           ///< `subject` describes the cycle.
    SafepointWait,      ///< All threads waited `count` milliseconds for `subject` to end a loop.
    ThreadStart,        ///< `subject` is its name.
    ThreadEnd,          ///< `subject` is its name.
    BeforeIdle,         ///< Every thread sleeps, and the clock is about to jump.
    Idle,               ///< It has jumped. Not listed either.
    Input,              ///< The user gave a line of standard input, `subject`.
    Stop,               ///< A lesson's stop: `subject` is its id, `count` its index.
    BeforeUnreachable,
    Unreachable,  ///< `bytes` of `area` became garbage. `count` is a Loss, and `cause` its variable.
    Exit,         ///< With the status `count`.
};
inline constexpr std::size_t eventKindCount = static_cast<std::size_t>(EventKind::Exit) + 1;

/// How a variable let go of what it held.
enum class Loss : std::uint8_t {
    Unknown,  ///< No variable did. The event's position is where the loss was seen.
    SetToNull,
    Overwritten,  ///< The position of these two is the assignment, or has no line if several could be it.
    LeftScope,
    MethodEnded,   ///< `subject` is the method.
    NoLongerRead,  ///< Its frame is compiled, and never reads it again.
};

/// The `cause` of a System.gc() that stands in the program's own code.
inline constexpr std::string_view ownCall = "System.gc";

struct SourcePosition {
    std::string className;  ///< Such as "java.util.HashMap$Node".
    std::string method;
    std::string file;  ///< With its package's folders, such as "java/util/HashMap.java".
    int line = 0;      ///< From 1; 0 if unknown.

    friend bool operator==(const SourcePosition&, const SourcePosition&) = default;
};

struct Event {
    EventKind kind = EventKind::None;
    Area area = Area::None;  ///< Where an allocation went, or what ran out.
    Bytes bytes;
    std::int64_t count = 0;
    std::string subject;
    std::shared_ptr<const Collection> collection;
    std::string thread;
    SourcePosition position;  ///< The innermost frame of the program's own code.
    VirtualTime time{};
    Moment moment = 0;
    std::uint32_t order = 0;  ///< Its place on the axis of events. History sets it.
    bool isHalfway = false;   ///< As in Sample.
    /// Of a request for memory: the variable that gets it, or else the call that makes it, such as "List.add". Of a
    /// System.gc(): `ownCall`, or the library's method that called it. It may be empty.
    std::string cause;
    std::shared_ptr<const Collection> phase;
};

/// The name in CSV files and lessons, such as "direct_allocation".
std::string_view nameOf(EventKind kind);
std::optional<EventKind> eventKindNamed(std::string_view name);

/// Whether it marks the state just before an event that matters.
bool leadsUp(EventKind kind);
/// Whether a History lists such events, and does not only sample at them.
bool isListed(EventKind kind);
/// Whether a class should get time to see it. These are the steps of the axis of events.
bool matters(EventKind kind);

}  // namespace jvmlab::telemetry
