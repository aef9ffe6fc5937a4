// The parts of WordPress's packages that the blocks use. The page supplies them.

declare module '@wordpress/element' {
  export { createElement, Fragment, useEffect, useMemo, useRef, useState } from 'react';
}

declare module '@wordpress/data' {
  export function useDispatch(store: 'core/block-editor'): {
    __unstableMarkLastChangeAsPersistent(): void;
    __unstableMarkNextChangeAsNotPersistent(): void;
  };
}

declare module '@wordpress/blocks' {
  import type { ComponentType } from 'react';

  export interface BlockEditProps<Attributes> {
    readonly attributes: Attributes;
    readonly isSelected: boolean;
    setAttributes(changes: Partial<Attributes>): void;
  }

  export function registerBlockType<Attributes>(
    metadata: { name: string },
    settings: { edit: ComponentType<BlockEditProps<Attributes>>; save: ComponentType<{ attributes: Attributes }> },
  ): void;
}

declare module '@wordpress/block-editor' {
  import type { ComponentType, HTMLAttributes, PropsWithChildren, Ref } from 'react';

  export const useBlockProps: {
    (props?: { ref?: Ref<HTMLElement> }): HTMLAttributes<HTMLElement>;
    save(): HTMLAttributes<HTMLElement>;
  };
  export const InspectorControls: ComponentType<PropsWithChildren>;
  export const RichText: ComponentType<
    Omit<HTMLAttributes<HTMLElement>, 'onChange'> & {
      identifier: string;
      value: string;
      placeholder: string;
      allowedFormats: string[];
      onChange(value: string): void;
    }
  >;
}

declare module '@wordpress/components' {
  import type { ComponentType, PropsWithChildren } from 'react';

  interface Control<Value> {
    label: string;
    help?: string;
    onChange(value: Value): void;
    __nextHasNoMarginBottom?: boolean;
    __next40pxDefaultSize?: boolean;
  }

  export const PanelBody: ComponentType<PropsWithChildren<{ title: string; initialOpen?: boolean }>>;
  export const CheckboxControl: ComponentType<Control<boolean> & { checked: boolean }>;
  export const ToggleControl: ComponentType<Control<boolean> & { checked: boolean }>;
  export const TextControl: ComponentType<Control<string> & { value: string; placeholder?: string }>;
  export const SelectControl: ComponentType<Control<string> & { value: string; options: { value: string; label: string }[] }>;
}

/** The URLs of the game and editor scripts, from includes/scripts.php. */
declare const spideretteGameScripts: { readonly game: string; readonly editor: string };
/** The site's time zone, from includes/scripts.php. */
declare const spideretteGameTimeZone: string;
