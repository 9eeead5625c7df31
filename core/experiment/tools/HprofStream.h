// The framing of an HPROF file: its header, its records, and the segments that hold the heap's sub-records.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "classfile/BigEndian.h"
#include "experiment/tools/Hprof.h"

namespace jvmlab::experiment::tools {

enum SubRecord : std::uint8_t {
    RootJavaFrame = 0x03,
    RootStickyClass = 0x05,
    RootThread = 0x08,
    ClassDump = 0x20,
    InstanceDump = 0x21,
    ObjectArrayDump = 0x22,
    PrimitiveArrayDump = 0x23,
    RootUnknown = 0xff,
};

struct BasicType {
    std::uint8_t code;
    int bytes;
};

inline BasicType basicTypeOf(char descriptor) {
    const std::size_t primitive = std::string_view("ZCFDBSIJ").find(descriptor);
    if (primitive == std::string_view::npos) return {2, 8};
    return {static_cast<std::uint8_t>(4 + primitive), "12481248"[primitive] - '0'};
}

/// Every object names the trace of its allocation. Like HotSpot, jvmlab gives them all an empty one.
inline constexpr std::uint32_t emptyTrace = 1;

/// The body of a record or of a sub-record.
struct HprofFields {
    std::string bytes;

    HprofFields& number(std::uint64_t value, int length) {
        bytes += classfile::bigEndian(value, length);
        return *this;
    }
    HprofFields& u1(std::uint64_t value) { return number(value, 1); }
    HprofFields& u2(std::uint64_t value) { return number(value, 2); }
    HprofFields& u4(std::uint64_t value) { return number(value, 4); }
    HprofFields& id(std::uint64_t value) { return number(value, 8); }
};

class HprofStream {
public:
    enum class Tag : std::uint8_t {
        Text = 0x01,
        LoadClass = 0x02,
        Frame = 0x04,
        Trace = 0x05,
        Segment = 0x1c,
        End = 0x2c
    };

    /// The most that a sub-record's head and tail may take together.
    static constexpr std::uint64_t maxSubRecord = 0xffff'ffff;

    HprofStream(const ByteSink& sink, std::int64_t timeMillis) : sink_(sink) {
        write(std::string("JAVA PROFILE 1.0.2") + '\0' + HprofFields().u4(8).id(timeMillis).bytes);
    }

    void record(Tag tag, std::string_view body) {
        beginRecord(tag, body.size());
        write(body);
    }

    /// The ID of a text, whose record is written the first time. A reader needs all of them before the heap.
    std::uint64_t text(std::string_view value) {
        if (const auto known = texts_.find(value); known != texts_.end()) return known->second;
        const std::uint64_t id = texts_.emplace(value, texts_.size() + 1).first->second;
        record(Tag::Text, HprofFields().id(id).bytes.append(value));
        return id;
    }

    void declareClass(std::uint32_t serial, std::uint64_t id, std::string_view name) {
        const std::uint64_t nameId = text(name);
        record(Tag::LoadClass, HprofFields().u4(serial).id(id).u4(emptyTrace).id(nameId).bytes);
    }

    /// A class's sub-record up to its static fields. It has no signers, protection domain or constant pool.
    static HprofFields classHead(std::uint64_t id, std::uint64_t super, std::uint64_t loader,
                                 std::uint32_t instanceBytes) {
        return HprofFields()
            .u1(ClassDump)
            .id(id)
            .u4(emptyTrace)
            .id(super)
            .id(loader)
            .id(0)
            .id(0)
            .id(0)
            .id(0)
            .u4(instanceBytes)
            .u2(0);
    }

    void instance(std::uint64_t id, std::uint64_t type, const HprofFields& values) {
        HprofFields fields;
        fields.u1(InstanceDump).id(id).u4(emptyTrace).id(type).u4(values.bytes.size()).bytes += values.bytes;
        subRecord(fields);
    }

    void subRecord(const HprofFields& fields) {
        segment_ += fields.bytes;
        if (segment_.size() >= pieceBytes) endSegment();
    }

    /// For an array, whose `tail` bytes of elements must follow through continueSubRecord.
    void beginSubRecord(const HprofFields& head, std::uint64_t tail) {
        isStreaming_ = tail >= pieceBytes;
        if (isStreaming_ || segment_.size() >= pieceBytes) endSegment();
        if (isStreaming_) beginRecord(Tag::Segment, head.bytes.size() + tail);
        continueSubRecord(head.bytes);
    }
    void continueSubRecord(std::string_view bytes) {
        if (isStreaming_) return write(bytes);
        segment_ += bytes;
    }

    /// Returns the size of the file.
    std::uint64_t finish() {
        endSegment();
        record(Tag::End, {});
        sink_(piece_);
        return size_;
    }

private:
    static constexpr std::size_t pieceBytes = 1 << 20;

    void beginRecord(Tag tag, std::uint64_t length) {
        write(HprofFields().u1(static_cast<std::uint8_t>(tag)).u4(0).u4(length).bytes);
    }

    void endSegment() {
        if (!segment_.empty()) record(Tag::Segment, segment_);
        segment_.clear();
    }

    void write(std::string_view bytes) {
        size_ += bytes.size();
        piece_ += bytes;
        if (piece_.size() < pieceBytes) return;
        sink_(piece_);
        piece_.clear();
    }

    const ByteSink& sink_;
    std::map<std::string, std::uint64_t, std::less<>> texts_;
    std::string segment_;
    std::string piece_;
    std::uint64_t size_ = 0;
    bool isStreaming_ = false;
};

}  // namespace jvmlab::experiment::tools
