// ALTER SINK and ALTER FRAGMENT: all that RisingWave documents, and all that any release from 2.0 takes.
// Which release takes what, and which values a clause then refuses, is decided after parsing.
parser grammar RisingWaveAlterParser;

options { tokenVocab = RisingWaveAlterLexer; }

// The start rule for a text that holds one statement.
singleStatement
    : body=statement ';'* EOF
    ;

// The rule for a grammar that imports this one.
statement
    : ALTER ( SINK sink=name sinkChange=sinkClause
            | FRAGMENT ids+=NUMBER (',' ids+=NUMBER)* fragmentChange=fragmentClause
            )
    ;

sinkClause
    : OWNER TO user=identifier                                                  # ownerTo
    | RENAME TO newName=name                                                    # renameTo
    | SWAP WITH other=name                                                      # swapWith
    | CONNECTOR (WITH list=optionList)?                                         # connectorWith
    | SET setting=sinkSetting                                                   # set
    | RESET setting=sinkReset                                                   # reset
    ;

sinkSetting
    : SCHEMA schema=name                                                        # setSchema
    | PARALLELISM (TO | '=') to=value deferred=DEFERRED?                        # setParallelism
    | BACKFILL_PARALLELISM (TO | '=') to=value deferred=DEFERRED?               # setBackfillParallelism
    | kind=rateLimitKind (TO | '=') to=value                                    # setRateLimit
    | RESOURCE_GROUP (TO | '=') to=value deferred=DEFERRED?                     # setResourceGroup
    | STREAMING_ENABLE_UNALIGNED_JOIN TO enabled=(TRUE | FALSE)                 # setUnalignedJoin
    | CONFIG list=optionList?                                                   # setConfig
    ;

sinkReset
    : RESOURCE_GROUP deferred=DEFERRED?                                         # resetResourceGroup
    | CONFIG '(' keys+=key (',' keys+=key)* ')'                                 # resetConfig
    ;

fragmentClause
    : SET setting=fragmentSetting                                               # fragmentSet
    ;

fragmentSetting
    : PARALLELISM (TO | '=') to=value                                           # setFragmentParallelism
    | (RATE_LIMIT | rateLimitKind) (TO | '=') to=value                          # setFragmentRateLimit
    ;

rateLimitKind
    : SINK_RATE_LIMIT | BACKFILL_RATE_LIMIT | SOURCE_RATE_LIMIT | DML_RATE_LIMIT
    ;

value
    : DEFAULT
    | literal
    | (word | SECRET | CONNECTION) ('(' argument=literal ')')?                  // adaptive, bounded(8), a group
    ;

optionList
    : '(' entries+=option (',' entries+=option)* ','? ')'
    ;

option
    : optionKey=key '=' to=optionValue
    ;

key
    : parts=name
    | STRING                                                                    // documented; no release takes it
    ;

optionValue
    : literal                                                                   # literalValue
    | SECRET secret=name (AS asFile=FILE)?                                      # secretValue
    | CONNECTION connection=name                                                # connectionValue
    | first=word ('.' rest+=identifier)*                                        # nameValue // connection = name
    ;

literal
    : NUMBER | STRING | ESCAPE_STRING | DOLLAR_STRING | NATIONAL_STRING | HEX_STRING | QUOTED_NAME
    | TRUE | FALSE | NULL
    ;

name
    : parts+=identifier ('.' parts+=identifier)*
    ;

// No word is reserved. Going through `word` would take the same, but makes a short statement slower to parse.
identifier
    : WORD | QUOTED_NAME | keyword | DEFAULT | TRUE | FALSE | NULL | SECRET | CONNECTION
    ;

word
    : WORD | keyword
    ;

// The keywords that mean nothing special in a value's place.
keyword
    : ALTER | AS | BACKFILL_PARALLELISM | BACKFILL_RATE_LIMIT | CONFIG | CONNECTOR | DEFERRED | DML_RATE_LIMIT
    | FILE | FRAGMENT | OWNER | PARALLELISM | RATE_LIMIT | RENAME | RESET | RESOURCE_GROUP | SCHEMA | SET | SINK
    | SINK_RATE_LIMIT | SOURCE_RATE_LIMIT | STREAMING_ENABLE_UNALIGNED_JOIN | SWAP | TO | WITH
    ;
