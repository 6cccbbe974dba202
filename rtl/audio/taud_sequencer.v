`default_nettype none
`include "taud_registers.vh"
// Runs all seventeen *streams*, the score and the voices, on one small datapath. Their state is in
// block RAM, and a *visit* to a stream loads it, works on it and saves it again.
//
// The visits go round in *laps*, the score first. Each line begins with a lap that *mixes*: the
// score takes a word, and each voice takes its samples and gives a level. A queue that then has
// room for a *portion* of 16 bytes is *hungry*. Laps that *feed* follow until none is, and in each
// of them a hungry queue gets one or two portions. If the next line comes first, its mix interrupts
// the feeding between two visits.
module taud_sequencer (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_line_start,    // taud explains the first three groups of ports
    input  wire        i_top_line,

    input  wire        i_write,
    input  wire [7:0]  i_address,
    input  wire [23:0] i_data,
    output reg         o_ack,

    input  wire        i_flash_claimed,
    output wire        o_fed,
    output wire        o_urgent,
    output wire        o_burst,
    output wire        o_read,
    output wire [22:0] o_read_address,
    input  wire        i_read_done,
    input  wire [15:0] i_read_data,

    output wire        o_push,          // for taud_queues
    output wire [9:0]  o_push_address,  // {voice, halfword}
    output wire        o_pull,
    output wire [11:0] o_pull_address,  // {voice, nibble}

    output wire [4:0]  o_step,          // for taud_level, which explains these
    output wire [31:0] o_loaded,        // the RAM's output
    output wire        o_running,
    output wire        o_smooth,
    output wire        o_wide,
    output wire        o_blocks,
    output wire [11:0] o_fraction,
    output wire        o_music,
    output wire [10:0] o_gain,
    input  wire [31:0] i_history,

    output wire        o_underrun
);
    `include "taud_steps.vh"

    localparam [4:0] SCORE = 5'd16, LAST_VOICE = 5'd15;

    // A stream has eight words of RAM: five registers, and three that it keeps between visits.
    //   MIX_STATE   {1, running, mode, 2 spare bits, tail, owed, the fraction of its position}
    //   FEED_STATE  {ended, head, the address to fetch}
    //   HISTORY     the last two samples
    // MIX_STATE is at the address of CONTROL, so a write to CONTROL clears the 1. The stream is
    // then `fresh`, and the next mix sets it up from what was written.
    localparam [7:0] START = `AUD_VOICE_START(0), END = `AUD_VOICE_END(0),
                     LOOP = `AUD_VOICE_LOOP(0), PITCH = `AUD_VOICE_PITCH(0),
                     VOLUME = `AUD_VOICE_VOLUME(0), MIX_STATE = `AUD_VOICE_CONTROL(0),
                     FEED_STATE = 8'd6, HISTORY = 8'd7;
    localparam SET_UP = 31, RUNNING = 30, MODE = 26, TAIL = 15, OWED = 12;  // bits of MIX_STATE
    localparam HEAD = 24;                                                   // and of FEED_STATE

    // The voices fill taud_queues, so the score's queue is the last 32 words of this RAM.
    localparam [2:0] SCORE_QUEUE = 3'b111;

    reg [4:0] step;
    reg [4:0] stream;          // the one that is being visited
    reg [4:0] interrupted;     // where the feeding lap had got to when this mix began
    reg       mix_due, mixing;
    reg       wanting;         // a queue is hungry, so another lap must feed
    reg       urgent;          // this line's mix found a queue under half full
    reg [1:0] portions_given;  // to this stream, in this lap

    // The state of that stream. Its head and tail count modulo twice the queue's size, so that a
    // full queue differs from an empty one.
    reg        fresh;    // CONTROL has been written since the last mix
    reg        running;  // it has begun to play
    reg        ended;    // there is no more to fetch
    reg [4:1]  mode;     // those bits of CONTROL
    reg [6:0]  head;     // halfwords pushed
    reg [8:0]  tail;     // nibbles pulled
    reg [2:0]  owed;     // samples to take before it gives a level
    reg [23:0] work;     // the address to fetch, a voice's position, or what the score writes

    (* no_rw_check *)
    reg [31:0] words[0:255];
    reg [31:0] loaded;  // the word that an earlier step asked for

    wire is_score = stream[4];
    wire repeats  = mode[`AUD_VOICE_CONTROL_REPEAT];

    // A portion is free only when all of it has been pulled, so a block keeps its header to the
    // end.
    wire [3:0] portions = head[6:3] - tail[8:5];
    wire       hungry   = !ended && portions < 4'd8;
    wire       ready    = ended || head[6:4] != 3'd0;  // to begin: two portions have come
    wire       dry      = head[6:1] == tail[8:3] && (is_score || head[0] == tail[2]);
    wire       at_end   = work[23:1] == loaded[`AUD_VOICE_END_HALFWORD];

    wire       playing, pause, waiting, go, is_write, is_address;
    wire [6:0] score_register;

    // In a mix, a stream `moves` if it has begun and is not paused. It then `needs` the score's
    // next word or a voice's next sample, and `takes` that unless its queue is dry.
    wire begins = o_music ? go : i_top_line && ready;
    wire moves  = step == DECIDE && mixing && !fresh && (running || begins)
                  && !(pause && (o_music || is_score));
    wire needs  = is_score ? moves && !waiting : step == TAKE && owed != 3'd0;
    wire takes  = needs && !dry;

    assign o_fed          = step == REST && (!wanting || i_flash_claimed);
    assign o_urgent       = urgent;
    assign o_burst        = step == FETCH || step == CHECK_END;
    assign o_read         = step == FETCH;
    assign o_read_address = work[23:1];
    assign o_push         = o_read && i_read_done && !is_score;
    assign o_push_address = {stream[3:0], head[5:0]};
    assign o_pull         = takes && !is_score || step == TAKE_NIBBLE;
    assign o_underrun     = needs && dry && !ended;

    // For a block, TAKE reads the header, which is the first byte of the tail's portion.
    assign o_pull_address = {stream[3:0], tail[7:5], o_blocks && step == TAKE ? 5'd0 : tail[4:0]};

    assign {o_step, o_loaded, o_running, o_fraction} = {step, loaded, running, work[11:0]};
    assign o_smooth = mode[`AUD_VOICE_CONTROL_SMOOTH];
    assign o_wide   = mode[`AUD_VOICE_CONTROL_WIDE];
    assign o_blocks = mode[`AUD_VOICE_CONTROL_BLOCKS];

    // ---- The RAM. The CPU writes it only between mixes, in steps that leave it alone.

    wire cpu_writes = i_write && !o_ack && !mix_due && !mixing
                      && (step == REST || step == DECIDE || step == FETCH && !is_score);
    wire score_writes = step == OBEY && is_write;
    wire queues_score = o_read && i_read_done && is_score;

    wire [7:0] own = {stream, 3'd0};  // the first of this stream's words
    wire [7:0] write_address = cpu_writes        ? i_address
                             : step == OBEY      ? {1'b0, score_register}
                             : step == FETCH     ? {SCORE_QUEUE, head[5:1]}
                             : step == SAVE_FEED ? own | FEED_STATE
                             : step == SAVE_MIX  ? own | MIX_STATE : own | HISTORY;
    wire [23:0] value = cpu_writes ? i_data : work;

    // Spare bits, such as a register's top byte, take whatever makes the choice simplest.
    always @(posedge clk) begin : store
        reg [31:0] data;
        reg        whole;  // a word is written; the score's queue is written by halves
        whole = step == SAVE_MIX || step == SAVE_FEED || step == SMOOTH_NEWER
                || (cpu_writes || score_writes) && write_address[2:0] < FEED_STATE[2:0]
                                                && write_address[7:5] != SCORE_QUEUE;
        if (whole || queues_score) begin
            data = step == SMOOTH_NEWER ? i_history
                 : step == SAVE_MIX     ? {1'b1, running, mode, head[1:0], tail, value[14:0]}
                 : o_read && is_score   ? {2{i_read_data}}
                 :                        {step == SAVE_FEED && ended, head, value};
            if (whole || !head[0]) words[write_address][15:0] <= data[15:0];
            if (whole || head[0]) words[write_address][31:16] <= data[31:16];
        end
    end

    // Each step asks for the word that a later one needs.
    always @(posedge clk) begin : load
        reg       asks;
        reg [7:0] address;
        {asks, address} = {1'b1, own | VOLUME};
        case (step)
            PICK:      address = own | MIX_STATE;
            LOAD_MIX:  address = own | FEED_STATE;
            LOAD_FEED: address = !mixing  ? own | END
                               : fresh    ? own | START
                               : is_score ? {SCORE_QUEUE, tail[7:3]} : own | HISTORY;
            DECIDE:    {asks, address} = {mixing, own | PITCH};  // for the score, BASE
            CHECK_END: {asks, address} = {at_end, own | LOOP};
            default:   asks = step == SMOOTH_NEWER;
        endcase
        if (asks) loaded <= words[address];
    end

    taud_roster roster (
        .clk(clk), .rst(rst), .i_cpu_writes(cpu_writes), .i_score_writes(score_writes),
        .i_ends(needs && dry && ended), .i_address(write_address), .i_data(value[11:0]),
        .i_stream(stream), .o_playing(playing), .o_music(o_music), .o_pause(pause), .o_gain(o_gain)
    );

    taud_score score (
        .clk(clk), .i_line_start(i_line_start),
        .i_restart(is_score && fresh && step == SAVE_FEED), .i_count(is_score && moves),
        .i_take(is_score && takes), .i_word(loaded), .o_waiting(waiting), .o_go(go),
        .o_is_write(is_write), .o_register(score_register), .o_is_address(is_address)
    );

    // ---- The adder. Whatever enters `work` passes through it: to load a number, `work` is cleared
    // in one step and the number is added in a later one. Each halfword fetched adds 2.

    always @(posedge clk) begin : adder
        reg [23:0] bits;  // of `loaded`, to be added
        case (step)
            LOAD_MIX:     bits = {12'd0, {12{mixing}}};                // the position's fraction
            LOAD_FEED:    bits = {24{!mixing}};                        // the address to fetch
            DECIDE:       bits = {24{mixing && (fresh || is_score)}};  // START, or a score's VALUE
            JUMP:         bits = {24{1'b1}};                           // LOOP
            RELOCATE:     bits = {24{is_address}};                     // BASE
            SMOOTH_NEWER: bits = 24'h3fff;                             // PITCH
            default:      bits = 24'd0;
        endcase
        work <= work + (loaded[23:0] & bits | {22'd0, o_read && i_read_done, 1'b0});
        if (step == PICK || step == LOAD_FEED && mixing && (!running || is_score)
            || step == CHECK_END && at_end && repeats)
            work <= 24'd0;
    end

    // ---- The steps.

    always @(posedge clk) begin : steps
        reg       leave;    // this visit is over
        reg [3:0] nibbles;  // that this step pulls
        {leave, nibbles} = 5'd0;

        case (step)
            REST: begin
                if (!wanting) urgent <= 1'b0;
                if (mix_due || wanting && !i_flash_claimed) {step, wanting} <= {PICK, 1'b0};
            end
            PICK:
                if (mix_due && !mixing) begin
                    {mix_due, mixing, urgent} <= 3'b010;
                    {stream, interrupted}     <= {SCORE, stream};
                end else begin
                    step <= LOAD_MIX;
                    leave = !playing;
                end
            LOAD_MIX: begin
                fresh   <= !loaded[SET_UP];
                running <= loaded[SET_UP] && loaded[RUNNING];
                mode    <= loaded[SET_UP] ? loaded[MODE+:4] : loaded[4:1];
                owed    <= loaded[SET_UP] && loaded[RUNNING] ? loaded[OWED+:3] : 3'd1;
                step    <= LOAD_FEED;
            end
            LOAD_FEED: begin
                {ended, head} <= fresh ? 8'd0 : loaded[HEAD+:8];
                step          <= DECIDE;
            end
            DECIDE: begin
                if (mixing && !ended && portions[3:2] == 2'd0) urgent <= 1'b1;
                if (moves) running <= 1'b1;
                if (takes) nibbles = 4'd8;  // a word of the score

                if (mixing && fresh) step <= SAVE_FEED;
                else if (takes) step <= RELOCATE;
                else if (moves && !is_score) step <= TAKE;
                else if (!mixing && !fresh && hungry && !i_flash_claimed) step <= FETCH;
                else leave = 1'b1;
            end

            FETCH: if (i_read_done) begin
                if (&head[2:0]) portions_given <= portions_given + 2'd1;
                head <= head + 7'd1;
                step <= CHECK_END;
            end
            CHECK_END: begin
                ended <= at_end && !repeats;
                if (at_end && repeats) step <= JUMP;
                else step <= at_end || portions_given[1] || !hungry ? SAVE_FEED : FETCH;
            end
            JUMP: step <= SAVE_FEED;
            SAVE_FEED: begin  // after a jump, the stream is picked again for the rest of its due
                step <= mixing ? SAVE_MIX : PICK;
                leave = !mixing && (portions_given[1] || !hungry);
            end

            TAKE:
                if (takes) begin
                    owed <= owed - 3'd1;
                    if (o_blocks) step <= TAKE_NIBBLE;
                    // A block's header is stepped over once, at the start of its portion.
                    nibbles = !o_blocks ? (o_wide ? 4'd4 : 4'd2) : tail[4:0] == 5'd0 ? 4'd2 : 4'd0;
                end else begin
                    step <= o_smooth ? SMOOTH_OLDER : SMOOTH_NEWER;
                    leave = needs && ended;
                end
            TAKE_NIBBLE: begin
                step <= PREDICT_NEWER;
                nibbles = 4'd1;
            end
            PREDICT_NEWER: step <= PREDICT_OLDER;
            PREDICT_OLDER: step <= CORRECT;
            CORRECT:       step <= DECODED;
            DECODED:       step <= TAKE;
            SMOOTH_OLDER:  step <= SMOOTH_UNIT;
            SMOOTH_UNIT:   step <= SMOOTH_NEWER;
            SMOOTH_NEWER:  step <= SAVE_MIX;

            RELOCATE: step <= OBEY;
            OBEY:     step <= SAVE_MIX;
            default:  leave = 1'b1;  // SAVE_MIX
        endcase

        if (step == LOAD_MIX) tail <= loaded[SET_UP] ? loaded[TAIL+:9] : 9'd0;
        else tail <= tail + {5'd0, nibbles};

        if (leave) begin  // go on to the next stream, or end the lap
            if (hungry && step != PICK) wanting <= 1'b1;
            if (!mixing) portions_given <= 2'd0;
            if (stream != LAST_VOICE) begin
                {step, stream} <= {PICK, is_score ? 5'd0 : stream + 5'd1};
            end else begin
                {step, stream} <= mixing && !interrupted[4] ? {PICK, interrupted} : {REST, SCORE};
                mixing         <= 1'b0;
            end
        end

        o_ack <= cpu_writes;
        if (i_line_start) mix_due <= 1'b1;
        if (rst) {step, stream, mixing, wanting, portions_given, o_ack} <= {REST, SCORE, 5'd0};
    end
endmodule
